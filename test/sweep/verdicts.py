"""The product's side of a sweep: what nvptx-arch-verdicts says of each case."""

import argparse
import functools
import json
import os
import shutil
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

DEFAULT_BUILD = Path(__file__).resolve().parents[2] / "build"


def add_options(parser: argparse.ArgumentParser) -> None:
    """The options that every sweep has."""
    parser.add_argument("--sample", type=int, help="try this many cases, not all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--match", default="", help="only cases that match this")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--cache", type=Path, help="keep the judges' answers here")
    parser.add_argument("--build", type=Path, help="default: PATH, then build/")


def find_program(name: str, build: Path | None = None) -> str:
    found = None if build else shutil.which(name)
    found = found or shutil.which(name, path=(build or DEFAULT_BUILD) / "bin")
    if not found:
        raise SystemExit(f"{name} not found: build the target nvptx-arch-test-tools")
    return found


@dataclass(eq=False)
class Verdict:
    # By release and processor; bit i stands for Verdicts.versions[i].
    fits: dict[str, dict[str, int]]
    unchecked: list[str]
    # Set if the case could not be read.
    error: str

    @functools.cached_property
    def fits_anywhere(self) -> bool:
        return any(any(masks.values()) for masks in self.fits.values())


class Verdicts:
    """Runs the program once, on cases of the form {"ir": text} or {"ptx": text}."""

    def __init__(
        self,
        cases: Iterable[dict[str, str]],
        releases: Iterable[str],
        build: Path | None = None,
    ):
        program = find_program("nvptx-arch-verdicts", build)
        first, *lines = subprocess.run(
            [program, "--cuda=" + ",".join(releases)],
            input="".join(json.dumps(case) + "\n" for case in cases),
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout.splitlines()
        table = json.loads(first)
        self.processors: list[str] = table["processors"]
        self.versions: list[str] = table["versions"]
        self.llvm: int = table["llvm"]
        self._bits = {version: 1 << at for at, version in enumerate(self.versions)}
        # Cases with the same needs share one object.
        distinct = {line: self._parse(json.loads(line)) for line in set(lines)}
        self.cases: list[Verdict] = [distinct[line] for line in lines]

    def _parse(self, row: dict) -> Verdict:
        fits = {
            release: dict(zip(self.processors, masks, strict=True))
            for release, masks in row.get("fits", {}).items()
        }
        return Verdict(fits, row.get("unchecked", []), row.get("error", ""))

    def fits(self, case: Verdict, release: str, processor: str, version: str) -> bool:
        return bool(case.fits[release][processor] & self._bits[version])

    def versions_in(self, mask: int) -> list[str]:
        return [version for version, bit in self._bits.items() if mask & bit]

    def boundaries(self, mask: int, candidates: list[str]) -> list[str]:
        """The candidates on both sides of each change in `mask`, and the last.

        The first is included where it fits.
        """
        inside = [bool(mask & self._bits[version]) for version in candidates]
        before = [False, *inside]
        after = [*inside[1:], None]
        return [
            version
            for version, *around in zip(candidates, before, inside, after, strict=False)
            if len(set(around)) > 1
        ]
