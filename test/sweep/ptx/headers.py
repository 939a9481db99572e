"""The asm statements of the packaged CUDA, CCCL and CUTLASS headers."""

import itertools
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cases import Case, in_kernel
from judges import TOOLS

STRING = r'"(?:[^"\\\n]|\\.)*"'
ASM = re.compile(
    rf"\b(?:asm|__asm__)\s*(?:volatile|__volatile__)?\s*\(\s*((?:{STRING}\s*)+)([:)])"
)
TOKEN = re.compile(rf"{STRING}|[();]")
PLACEHOLDER = re.compile(r"%%|%(\d+)|\$")
# By constraint: the type in IR, and the register in a case.
CONSTRAINTS = {
    "b": ("i1", "%p"),
    "h": ("i16", "%h"),
    "r": ("i32", "%r"),
    "l": ("i64", "%l"),
    "q": ("i128", "%q"),
    "f": ("float", "%f"),
    "d": ("double", "%d"),
}
# Values to try for the first constant operand that a template argument sets,
# and for the others.
CONSTANTS = [(1, 1), (0, 1), (0, 0), (16, 16), (128, 128), (4, 4)]


@dataclass(frozen=True)
class Statement:
    template: str
    # A constraint letter for each operand, or the digits of a constant.
    operands: tuple[str, ...]

    def to_case(self, first: int = 0, others: int = 0) -> Case:
        values = itertools.chain([first], itertools.repeat(others))
        operands = [str(next(values)) if o == "n" else o for o in self.operands]

        def in_ptx(found: re.Match) -> str:
            if not found[1]:
                return found[0][0]
            operand = operands[int(found[1])]
            return operand if operand.isdigit() else CONSTRAINTS[operand][1]

        text = PLACEHOLDER.sub(in_ptx, self.template)
        label = " ".join(text.split())
        return Case(in_kernel(text), label, self._to_ir(operands))

    def _to_ir(self, operands: list[str]) -> str:
        """Every operand is an input, which the text does not tell apart."""
        escapes = {"%%": "%", "$": "$$"}
        text = PLACEHOLDER.sub(
            lambda found: escapes.get(found[0]) or f"${{{found[1]}}}", self.template
        )
        quoted = re.sub(r'["\\\n]', lambda found: f"\\{ord(found[0]):02X}", text)
        codes = ",".join("n" if each.isdigit() else each for each in operands)
        arguments = ", ".join(
            f"i32 {each}" if each.isdigit() else f"{CONSTRAINTS[each][0]} undef"
            for each in operands
        )
        return (
            'target triple = "nvptx64-nvidia-cuda"\n'
            "define ptx_kernel void @k() {\n"
            f'  call void asm sideeffect "{quoted}", "{codes}"({arguments})\n'
            "  ret void\n}\n"
        )


def preprocess(source: str) -> str:
    """Expands a header's own macros, and keeps every branch of its conditions."""
    joined = source.replace("\\\n", "")
    kept = re.sub(r"(?m)^\s*#\s*(?!\s|define|undef).*", "", joined)
    # Of two branches that define a name, the first is that for 64-bit addresses.
    kept = re.sub(r"(?m)^\s*#\s*define\s+(\w+).*", r"#ifndef \1\n\g<0>\n#endif", kept)
    return subprocess.run(
        ["cc", "-E", "-P", "-w", "-undef", "-x", "c", "-"],
        input=kept,
        capture_output=True,
        text=True,
        check=False,
    ).stdout


def read_operands(source: str, start: int) -> Iterator[str]:
    depth = 0
    for token in TOKEN.finditer(source, start):
        depth += (token[0] == "(") - (token[0] == ")")
        if depth < 0 or token[0] == ";":
            return
        letter = token[0].strip('"').lstrip("=+&")
        if depth or not token[0].startswith('"') or letter == "memory":
            continue
        literal = re.compile(r"\s*\(\s*(\d+)\s*\)").match(source, token.end())
        if letter in ("n", "i"):
            yield literal[1] if literal else "n"
        else:
            yield letter


def read_statements(source: str) -> Iterator[Statement]:
    for found in ASM.finditer(source):
        pieces = (each[1:-1] for each in re.findall(STRING, found[1]))
        template = "".join(pieces).encode().decode("unicode_escape")
        # A register of its own, such as %p, must not look like an operand of ours.
        template = re.sub(r"%+([a-z])\b", r"%%own_\1", template)
        operands = tuple(read_operands(source, found.start(2)))
        numbers = [int(each) for each in PLACEHOLDER.findall(template) if each]
        # The rest is assembly for the host, or half of a block.
        if (
            max(numbers, default=-1) < len(operands)
            and all(o in CONSTRAINTS or o == "n" or o.isdigit() for o in operands)
            and template.count("{") == template.count("}")
        ):
            yield Statement(template, operands)


def find_folders() -> list[Path]:
    folders = [TOOLS / package / "include" for package in ("cuda-12.9", "cutlass")]
    if not all(folder.exists() for folder in folders):
        raise SystemExit("no headers: run utils/fetch-tools cuda-12.9 cutlass")
    return folders


def extract() -> list[Statement]:
    statements = {}
    for folder in find_folders():
        for path in sorted(folder.resolve().rglob("*")):
            source = path.read_text(errors="replace") if path.is_file() else ""
            if "asm" in source and re.search(r"\b(asm|__asm__)\b", source):
                statements |= dict.fromkeys(read_statements(preprocess(source)))
    return list(statements)
