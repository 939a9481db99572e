"""Writes inputs that repeat one thing many times, and then need redux.sync."""

import sys
from pathlib import Path

COUNT = int(sys.argv[2]) if sys.argv[2:] else 1_000_000
NEED = "redux.sync.add.s32 a, a, -1;"


def in_file(outside: str = "", inside: str = "") -> str:
    head = ".version 7.0\n.target sm_75\n"
    return f"{head}{outside}.entry k() {{ {inside} {NEED} }}"


def in_module(*strings: str) -> str:
    calls = "".join(f'call void asm "{each}", ""()\n' for each in (NEED, *strings))
    return f"define ptx_kernel void @k() {{\n{calls}ret void\n}}"


FILES = {
    "blocks.ptx": in_file(inside="{.reg .b32 a;}" * COUNT),
    "comments.ptx": in_file(inside="/**/ //\n" * COUNT),
    "initializer.ptx": in_file(f".global .b8 a[] = {'{' * COUNT}0{'}' * COUNT};"),
    "labels.ptx": in_file(inside="a:" * COUNT),
    "modifiers.ptx": in_file(inside=f"add{' .s32' * COUNT} a;"),
    "name.ptx": in_file(inside=f"mov.b32 a, %r{'9' * COUNT};"),
    "operands.ptx": in_file(inside=f"max.f32 {'{%r1, ' * COUNT}{'}' * COUNT};"),
    "section.ptx": in_file(f".section .debug_info {{ {'.b8 1, 2 ' * COUNT} }}"),
    "braces.ll": in_module("{" * COUNT + "}" * COUNT),
    "strings.ll": in_module(*(f"mov.b32 a, {n};" for n in range(COUNT // 20))),
    "unfinished.ll": in_module("mov.b32 a" + ".x" * COUNT),
}

folder = Path(sys.argv[1])
folder.mkdir(exist_ok=True)
for name, text in FILES.items():
    (folder / name).write_text(text)
