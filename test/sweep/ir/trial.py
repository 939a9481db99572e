"""Puts the verdicts for one processor to the judges."""

import functools
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from backend import Backend, Output, Target
from case import Case, combine
from judges import Ptxas, digest
from verdicts import Verdict, Verdicts

FAULTS = ("false accepts", "false rejects", "aborts", "unchecked")
# One case in this many is, for each processor, assembled to a cubin from llc's
# own output, and tried at -O0 on a version that need not be a boundary.
SPOT_CHECK_RATE = 4
CONFIRMED_ERRORS = 5


class Judge(NamedTuple):
    cuda: str
    ptxas: Ptxas
    gpu: str


class Cell(NamedTuple):
    case: Case
    target: Target
    judge: Judge
    fits: bool


class Trial:
    def __init__(
        self, processor: str, judges: list, backend: Backend, said: Verdicts, seed: int
    ):
        self.counts = Counter()
        self.faults: list[tuple[str, str, str]] = []
        self._processor, self._backend, self._said = processor, backend, said
        self._salt = f"{seed} {processor}"
        self._rng = random.Random(self._salt)
        takers = {
            version: [Judge(*each) for each in judges if each[1].takes(version)]
            for version in backend.versions_of(processor)
        }
        self._takers = {version: some for version, some in takers.items() if some}
        self._one_taker = {v: self._rng.choice(j) for v, j in self._takers.items()}
        self._versions = list(self._takers)

    def run(self, chosen: Sequence[tuple[Case, Verdict]]) -> None:
        cells = [cell for case, verdict in chosen for cell in self._plan(case, verdict)]
        outputs = self._compile(cells)
        # Most of what ptxas refuses, it refuses before it generates code.
        errors = self._assemble(cells, outputs, is_full=False)
        doubts, passes, aborted = [], {}, []
        for cell, output, error in zip(cells, outputs, errors, strict=True):
            self.counts.update(cells=1, accepted=cell.fits)
            if cell.fits and error:
                self._report("aborts" if output.error else "false accepts", cell, error)
            elif not cell.fits and not error:
                doubts.append(cell)
            elif output.error:
                aborted.append(cell)
            elif cell.fits and cell.target.level and self._is_spot(cell.case):
                passes.setdefault(cell.target, {})[cell.case] = cell
        self._settle(doubts)
        self._confirm_passes(passes)
        self._confirm_errors(aborted)

    def _draw(self, case: Case) -> int:
        return int.from_bytes(digest(self._salt, case.name), "little")

    def _is_spot(self, case: Case) -> bool:
        return self._draw(case) % SPOT_CHECK_RATE == 0

    def _plan(self, case: Case, verdict: Verdict) -> Iterator[Cell]:
        def cell(version, judge, level):
            fits = self._said.fits(verdict, judge.cuda, self._processor, version)
            return Cell(case, Target(self._processor, version, level), judge, fits)

        drawn = self._versions[(self._draw(case) >> 32) % len(self._versions)]
        if not verdict.fits_anywhere:
            # No boundary, so each processor takes another version and release.
            yield cell(drawn, self._one_taker[drawn], 2)
            return
        for version in self._boundaries(verdict):
            # ptxas needs a run for each of these, and no release treats them apart.
            is_costly = case.shares_no_file and not case.tries_release
            judges = [self._one_taker[version]] if is_costly else self._takers[version]
            yield from (cell(version, judge, 2) for judge in judges)
        if self._is_spot(case):
            yield cell(drawn, self._one_taker[drawn], 0)

    @functools.cache  # noqa: B019
    def _boundaries(self, verdict: Verdict) -> list[str]:
        mask = 0
        for judge in self._takers[self._versions[0]]:
            mask |= verdict.fits[judge.cuda][self._processor]
        return self._said.boundaries(mask, self._versions)

    def _compile(self, cells: Sequence[Cell]) -> list[Output]:
        keys = list(dict.fromkeys((cell.case, cell.target) for cell in cells))
        outputs = self._backend.compile([(case.module(), at) for case, at in keys])
        by_key = dict(zip(keys, outputs, strict=True))
        return [by_key[cell.case, cell.target] for cell in cells]

    def _assemble(self, cells, outputs, is_full: bool) -> list[str]:
        """The error of each cell, whichever judge gave it."""
        errors = [output.error for output in outputs]
        batches = defaultdict(list)
        for at, ((case, target, judge, fits), out) in enumerate(zip(cells, outputs)):
            if out.error:
                continue
            if case.keeps not in out.body:
                errors[at] = f"LLVM drops {case.keeps}"
                continue
            gpu = judge.gpu
            if not (is_full or case.tries_release or case.is_alone or not target.level):
                gpu = gpu.replace("sm_", "compute_")
            batch = at if case.shares_no_file else None
            batches[judge.ptxas, gpu, out.head, fits, batch].append(at)
        for (ptxas, gpu, head, *_), members in batches.items():
            answers = ptxas.judge(head, [outputs[at].body for at in members], gpu)
            for at, answer in zip(members, answers, strict=True):
                errors[at] = answer
        return errors

    def _settle(self, doubts: list[Cell]) -> None:
        """A refusal is right if a cubin cannot be had at -O2, or at -O0."""
        for level in (2, 0):
            cells = [c._replace(target=c.target._replace(level=level)) for c in doubts]
            errors = self._assemble(cells, self._compile(cells), is_full=True)
            doubts = [cell for cell, error in zip(doubts, errors) if not error]
        for cell in doubts:
            self._report("false rejects", cell, "assembles")

    def _confirm_passes(self, passes: dict[Target, dict[Case, Cell]]) -> None:
        """Makes a cubin, with llc itself, from one module of many cases."""
        if not passes:
            return
        target = self._rng.choice(sorted(passes, key=lambda t: len(passes[t]))[-2:])
        some = [c for c in passes[target] if c.can_be_combined]
        judge = self._one_taker[target.version]
        head, body, error = self._backend.run_llc(combine(some), target)
        if error := error or judge.ptxas.assemble(head + body, judge.gpu):
            cell = Cell(Case("cases in one module", ""), target, judge, True)
            self._report("false accepts", cell, error)

    def _confirm_errors(self, aborted: list[Cell]) -> None:
        """Shows that llc fails where the program that stands in for it does."""
        for cell in self._rng.sample(aborted, min(CONFIRMED_ERRORS, len(aborted))):
            if not self._backend.run_llc(cell.case.module(), cell.target).error:
                self._report("false rejects", cell, "llc compiles it")

    def _report(self, kind: str, cell: Cell, message: str) -> None:
        processor, version, level = cell.target
        where = f"{processor} PTX {version} -O{level} CUDA {cell.judge.ptxas.release}"
        self.counts[kind] += 1
        self.faults.append((kind, cell.case.name, f"{where}: {message[:160]}"))
