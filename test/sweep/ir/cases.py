"""Every case of the sweep. Needs test/sweep and this folder on sys.path."""

from itertools import chain

import arithmetic
import functions
import kernels
import memory
import nvvm
import symbols
from backend import Backend, Target
from case import Case


def generate(backend: Backend) -> list[Case]:
    """Some may be invalid IR for this LLVM; see `select_valid`."""
    plain = (each.cases() for each in (arithmetic, memory, functions, symbols, kernels))
    every = chain(nvvm.cases(backend.intrinsics), *plain)
    return list({case.name: case for case in every}.values())


def select_valid(backend: Backend, cases: list[Case]) -> list[Case]:
    """Those that the parser and the verifier of this LLVM take."""
    processor = backend.processors[-1]
    target = Target(processor, backend.versions_of(processor)[-1])
    outputs = backend.compile([(case.module(), target) for case in cases])
    return [
        case
        for case, output in zip(cases, outputs, strict=True)
        if not output.error.startswith("invalid IR")
    ]
