#!/usr/bin/env python3
"""Fails if an NVVM intrinsic of the linked LLVM has no record. Needs no ptxas."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

import nvvm
from backend import Backend
from judges import Cache
from verdicts import Verdicts

intrinsics = Backend(Cache()).intrinsics
calls = [(name, c) for name, d in intrinsics.items() for c in nvvm.calls_to(name, d)]
said = Verdicts(({"ir": case.module()} for _, case in calls), ["none"])
answers = [(name, each) for (name, _), each in zip(calls, said.cases, strict=True)]
read = {name for name, verdict in answers if not verdict.error}
unchecked = {name for name, verdict in answers if verdict.unchecked}
for name in sorted(missing := intrinsics.keys() - (read - unchecked)):
    print("no record covers" if name in read else "no valid call to", name)
print(f"{len(intrinsics) - len(missing)} of {len(intrinsics)} intrinsics are covered")
sys.exit(bool(missing))
