"""The back end of the LLVM that the product was built with."""

import functools
import json
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from case import Case, kernel
from judges import Cache, digest, dotted, number_of
from verdicts import find_program


class Target(NamedTuple):
    processor: str
    version: str
    level: int = 2

    def features(self) -> str:
        return "+ptx" + self.version.replace(".", "")


class Output(NamedTuple):
    """PTX, split after its header, or else an error."""

    head: str = ""
    body: str = ""
    error: str = ""

    @staticmethod
    def parse(answer: str) -> "Output":
        if answer.startswith("!"):
            return Output(error=answer[1:].strip().partition("\n")[0])
        text = re.sub(r"(?m)^\s*(//.*)?\n", "", answer)
        return Output(*re.split(r"(?<=\.address_size \d\d\n)", text, maxsplit=1))


def ask_lines(program: str, lines: Sequence[str], if_it_dies: str) -> list[str]:
    """The answer to each line, from as many runs of `program` as it takes."""
    answers = []
    while len(answers) < len(lines):
        # Each error of LLVM leaks a megabyte.
        some = lines[len(answers) : len(answers) + 400]
        answers += subprocess.run(
            [program],
            input="\n".join(some) + "\n",
            capture_output=True,
            text=True,
            check=False,
        ).stdout.splitlines() or [if_it_dies]
    return answers


class Backend:
    def __init__(self, cache: Cache, build: Path | None = None):
        self._cache = cache
        self._program = find_program("nvptx-arch-backend", build)
        self._about = json.loads(subprocess.check_output([self._program, "--describe"]))
        self.version: str = self._about["version"]
        # The declaration of each, by name.
        self.intrinsics: dict[str, str] = self._about["intrinsics"]
        self.processors: list[str] = sorted(
            self._about["processors"], key=lambda name: (number_of(name), name)
        )
        self._fetch = functools.cache(lambda key: cache.get(bytes.fromhex(key)))

    def versions_of(self, processor: str) -> list[str]:
        """The versions that LLVM writes for `processor` when asked to."""
        features = (re.fullmatch(r"ptx(\d)(\d)", f) for f in self._about["features"])
        versions = sorted((f"{f[1]}.{f[2]}" for f in features if f), key=dotted)
        empty = Case("", kernel()).module()
        outputs = self.compile([(empty, Target(processor, v, 0)) for v in versions])
        return [
            version
            for version, output in zip(versions, outputs, strict=True)
            if f".version {version}\n" in output.head
        ]

    def compile(self, requests: Sequence[tuple[str, Target]]) -> list[Output]:
        lines = [
            json.dumps([target.processor, target.features(), target.level, module])
            for module, target in requests
        ]
        outputs = []
        for answer in self._cache.answer("LLVM " + self.version, lines, self._ask):
            head, key, error = json.loads(answer)
            outputs.append(Output(head, key and self._fetch(key), error))
        return outputs

    def _ask(self, lines: Sequence[str]) -> list[str]:
        answers = ask_lines(self._program, lines, '"!LLVM crashed or hung"')
        # Most targets share their body with others, so it is stored once.
        outputs = [Output.parse(json.loads(each)) for each in answers]
        keys = {each.body: digest(each.body) for each in outputs}
        self._cache.put((key, body) for body, key in keys.items())
        return [
            json.dumps([head, body and keys[body].hex(), error])
            for head, body, error in outputs
        ]

    def run_llc(self, module: str, target: Target) -> Output:
        """The same question, put to llc itself."""

        def ask(_):
            done = subprocess.run(
                [self._about["llc"], "--disable-symbolication", *flags],
                input=module,
                capture_output=True,
                text=True,
                check=False,
            )
            return [f"!llc: {done.stderr[:200]}" if done.returncode else done.stdout]

        flags = [f"-mcpu={target.processor}", f"-mattr={target.features()}"]
        flags.append(f"-O{target.level}")
        context = f"llc {self.version} {flags}"
        return Output.parse(self._cache.answer(context, [module], ask)[0])
