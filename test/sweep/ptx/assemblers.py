"""What ptxas says of sets of cases. A set is an integer with a bit for each."""

import json
import re
import threading
from collections.abc import Iterable
from dataclasses import dataclass

from cases import Case
from judges import Cache, Ptxas, digest, find_ptxas, header
from nvrtc import Nvrtc

# Such an error may end the run, and no header changes what is one.
UNPARSABLE = re.compile("Parsing error|Unknown modifier|Not a name of any known")


@dataclass(frozen=True)
class Cell:
    """One way to run ptxas."""

    ptxas: Ptxas
    gpu: str
    processor: str
    version: str
    # Otherwise only its front end sees the cases, which takes a tenth of the time.
    generates_code: bool = False

    def __str__(self) -> str:
        return f"{self.ptxas.release} {self.processor} {self.version}"

    def judge(self, texts: list[str]) -> list[str]:
        head = header(self.processor, self.version)
        if self.generates_code:
            # The optimizer would remove a statement whose result is unused.
            return self.ptxas.judge(head, texts, self.gpu, "-O0")
        head += ".entry nothing() { ret; }\n"
        return self.ptxas.judge(head, texts, self.gpu, "-O0", "--entry=nothing")


class NoCache(Cache):
    def answer(self, _context, questions, ask):
        return ask(questions)


def members(cases: int) -> list[int]:
    return [found.start() for found in re.finditer("1", f"{cases:b}"[::-1])]


def to_set(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))


class Assemblers:
    """Keeps two bits for each answer, as a row for each would be millions."""

    def __init__(self, cache: Cache, uses_nvrtc: bool = False):
        self.releases = [Nvrtc(NoCache())] if uses_nvrtc else find_ptxas(NoCache())
        self._cache = cache
        self._lock = threading.Lock()
        self._texts: list[str] = self._load("texts", [])
        self._numbers = {text: at for at, text in enumerate(self._texts)}

    def _load(self, name: str, default):
        stored = self._cache.get(digest("ptx sweep", name))
        return json.loads(stored) if stored else default

    def _store(self, name: str, value) -> None:
        self._cache.put([(digest("ptx sweep", name), json.dumps(value))])

    def _load_set(self, name: str) -> int:
        return int(self._load(name, "0"), 16)

    def _add_to_set(self, name: str, cases: int) -> None:
        with self._lock:
            self._store(name, hex(self._load_set(name) | cases))

    def number(self, cases: Iterable[Case]) -> dict[int, Case]:
        """Gives each case its bit, which it keeps from run to run."""
        numbered = {
            self._numbers.setdefault(case.text, len(self._numbers)): case
            for case in cases
        }
        self._texts = list(self._numbers)
        self._store("texts", self._texts)
        return numbered

    def accepted(self, cell: Cell, cases: int) -> int:
        name = f"{cell} {cell.gpu} {cell.generates_code}"
        unparsable = f"{cell.ptxas.release} unparsable"
        known = self._load_set(f"{name} asked") | self._load_set(unparsable)
        if new := members(cases & ~known):
            errors = cell.judge([self._texts[number] for number in new])
            answers = list(zip(new, errors, strict=True))
            self._add_to_set(
                unparsable,
                to_set(at for at, error in answers if UNPARSABLE.match(error)),
            )
            self._add_to_set(
                f"{name} passed", to_set(at for at, error in answers if not error)
            )
            self._add_to_set(f"{name} asked", cases)
        return cases & self._load_set(f"{name} passed")
