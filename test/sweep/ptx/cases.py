"""A case of the PTX sweep, and the kernel around a statement."""

import itertools
import re
from dataclasses import dataclass, field

from judges import UNIQUE

REGISTER_TYPES = {
    "p": "pred",
    "c": "b8",
    "h": "b16",
    "r": "b32",
    "l": "b64",
    "q": "b128",
    "f": "f32",
    "d": "f64",
}
REGISTER = re.compile(rf"%([{''.join(REGISTER_TYPES)}])\b")


@dataclass(frozen=True)
class Case:
    # Text at module level, on one line unless it has comments.
    text: str
    # What a report shows.
    label: str = field(compare=False)
    # A module that holds the same statement as inline assembly, if any.
    ir: str = field(compare=False, default="")


def in_kernel(statement: str) -> str:
    """A kernel in which each %r, %l and so on is a register of its own."""
    numbers = itertools.count()
    kinds = sorted(set(REGISTER.findall(statement)))
    body = REGISTER.sub(lambda found: f"%z{found[1]}{next(numbers)}", statement)
    count = next(numbers)
    registers = "".join(f".reg .{REGISTER_TYPES[k]} %z{k}<{count}>; " for k in kinds)
    return f".entry {UNIQUE}k(.param .b64 {UNIQUE}p) {{ {registers}{{ {body}\n}} }}"
