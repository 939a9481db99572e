"""Puts LLVM's outputs to ptxas, many in a run."""

import functools
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from backend import Output
from case import Case
from judges import Ptxas, header


class Judge(NamedTuple):
    cuda: str
    ptxas: Ptxas
    gpu: str


class Job(NamedTuple):
    case: Case
    output: Output
    judge: Judge
    # Most of what ptxas refuses, it refuses before it generates code.
    makes_cubin: bool = True
    # A failure costs its whole batch another run, so the likely ones stay apart.
    is_expected: bool = True


@functools.cache
def _front_end_only(judge: Judge) -> str:
    """The name with which ptxas stops short of generating code, if it has one."""
    virtual = judge.gpu.replace("sm_", "compute_")
    empty = header(judge.gpu, judge.ptxas.max_version)
    return judge.gpu if judge.ptxas.assemble(empty, virtual) else virtual


def assemble(jobs: Sequence[Job]) -> list[str]:
    """The error of each job, whether LLVM or ptxas gave it."""
    errors = [job.output.error for job in jobs]
    batches = defaultdict(list)
    for at, (case, (head, body, error), *way) in enumerate(jobs):
        if error:
            continue
        if lost := [k for k in case.keeps if k not in body and k not in head]:
            errors[at] = f"LLVM drops {lost[0]}"
        else:
            batches[head, at if case.shares_no_file else None, *way].append(at)
    for (head, _, judge, makes_cubin, _), members in batches.items():
        gpu = judge.gpu if makes_cubin else _front_end_only(judge)
        answers = judge.ptxas.judge(head, [jobs[at].output.body for at in members], gpu)
        for at, answer in zip(members, answers, strict=True):
            errors[at] = answer
    return errors
