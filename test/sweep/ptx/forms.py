"""The manual's forms, from the templates in forms/.

    <a/b/>        each of a, b and nothing; these nest
    <T=a/b>       the same, and T names the choice
    <T?text>      the text, if the choice T is not empty
    Set := a/b    from here on in the file, $Set stands for a/b
    %r %l %p      a fresh register, as cases.py lists them
    %T            a fresh register for the type that T chose
    %r*4  %T*V    a vector; V chose .v4, or nothing for a scalar
    module TEXT   not a statement, but text at module level

Templates may yield what ptxas takes nowhere. The sweep leaves that out.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from cases import Case, in_kernel

COMMON_SETS = {
    "Bits": "b16/b32/b64",
    "Int": "u16/u32/u64/s16/s32/s64",
    "Round": ".rn/.rz/.rm/.rp",
    "Scope": ".cta/.cluster/.gpu/.sys",
}
INNERMOST = re.compile(r"<(?:([A-Z])([=?]))?([^<>]*)>")


def register_for(type_name: str) -> str:
    if type_name == "pred":
        return "%p"
    element, _, lanes = type_name.partition("x")
    if element == "e2m1":
        bits = 4
    elif sized := re.fullmatch(r"[a-z]+(\d+)", element):
        bits = int(sized[1])
    else:
        bits = 8
    return {8: "%c", 16: "%h", 32: "%r", 64: "%l", 128: "%q"}[bits * int(lanes or 1)]


def vector(register: str, length: int) -> str:
    return "{" + ", ".join([register] * length) + "}"


def fill_operands(text: str, choices: dict[str, str]) -> str:
    def repeat(found: re.Match) -> str:
        length = choices.get(found[2], found[2]).removeprefix(".v")
        return vector(found[1], int(length)) if length else found[1]

    text = re.sub(r"%([A-Z])\b", lambda found: register_for(choices[found[1]]), text)
    return re.sub(r"(%[a-z])\*(\w+)", repeat, text)


def expand(template: str) -> Iterator[str]:
    """Each text that the template stands for, once."""
    pending, seen = [(template, {})], set()
    while pending:
        text, choices = pending.pop()
        found = INNERMOST.search(text)
        if not found:
            if (done := fill_operands(text, choices)) not in seen:
                seen.add(done)
                yield done
            continue
        name, mark, body = found.groups()
        options = [body if choices[name] else ""] if mark == "?" else body.split("/")
        pending += [
            (
                text[: found.start()] + option + text[found.end() :],
                {**choices, name: option} if mark == "=" else choices,
            )
            for option in reversed(options)
        ]


def read_templates(path: Path) -> Iterator[str]:
    sets = dict(COMMON_SETS)
    for written in path.read_text(encoding="utf-8").splitlines():
        line = re.sub(r"\$(\w+)", lambda found: sets[found[1]], written)
        name, defines, members = line.partition(" := ")
        if defines:
            sets[name] = members
        elif line and not line.startswith("#"):
            yield line


def to_case(text: str) -> Case:
    if text.startswith("module "):
        return Case(text.removeprefix("module "), text)
    return Case(in_kernel(text), text)


def generate(name: str = "*") -> Iterator[Case]:
    for path in sorted(Path(__file__).with_name("forms").glob(f"{name}.txt")):
        for template in read_templates(path):
            yield from map(to_case, expand(template))
