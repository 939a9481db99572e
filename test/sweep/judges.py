"""The real ptxas releases, asked in batches, with their answers kept on disk."""

import bisect
import functools
import hashlib
import itertools
import json
import os
import re
import sqlite3
import subprocess
import tempfile
import threading
from collections.abc import Iterable, Sequence
from pathlib import Path

CACHE_HOME = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
TOOLS = Path(os.environ.get("NVPTX_ARCH_TOOLS", CACHE_HOME / "nvptx-arch"))

# Stands for a fragment's own number, which keeps its symbols apart in a batch.
UNIQUE = "UNIQUE_"


def dotted(text: str) -> tuple[int, ...]:
    """A sort key for a release or a PTX version."""
    return tuple(map(int, text.split(".")))


def number_of(processor: str) -> int:
    return int(processor.removeprefix("sm_").rstrip("af"))


def header(processor: str, version: str) -> str:
    return f".version {version}\n.target {processor}\n.address_size 64\n"


def digest(*parts: str) -> bytes:
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=12).digest()


class Cache:
    """Strings by digest. With no path, it lasts as long as the process."""

    def __init__(self, path: Path | str | None = None):
        if path:
            Path(path).parent.mkdir(parents=True, exist_ok=True)
        self._lock = threading.Lock()
        self._db = sqlite3.connect(
            path or ":memory:", timeout=600, check_same_thread=False
        )
        self._db.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF;"
            "PRAGMA cache_size=-500000;"
            "CREATE TABLE IF NOT EXISTS answers (key PRIMARY KEY, value)"
            " WITHOUT ROWID"
        )

    def get(self, key: bytes) -> str | None:
        with self._lock:
            query = "SELECT value FROM answers WHERE key = ?"
            row = self._db.execute(query, (key,)).fetchone()
        return row and row[0]

    def put(self, items: Iterable[tuple[bytes, str]]) -> None:
        with self._lock, self._db:
            self._db.executemany("INSERT OR REPLACE INTO answers VALUES (?, ?)", items)

    def answer(self, context: str, questions: Sequence[str], ask) -> list[str]:
        """Calls `ask` once, on the distinct questions that have no answer yet."""
        keys = {each: digest(context, each) for each in questions}
        known = {each: self.get(key) for each, key in keys.items()}
        if new := [each for each, value in known.items() if value is None]:
            known.update(zip(new, ask(new), strict=True))
            self.put((keys[each], known[each]) for each in new)
        return [known[each] for each in questions]


class Ptxas:
    """One release. An answer is the error message, or "" for a pass."""

    _ERROR = re.compile(
        r"^ptxas (?:<builtin>, line \d+; |\S+, line (\d+); )?(?:error|fatal) *: (.*)",
        re.MULTILINE,
    )

    def __init__(self, path: Path, cache: Cache):
        self.path = path
        self.release = path.parent.parent.name
        self._cache = cache
        self._build = self._run("--version").stdout

    def _run(self, *arguments: str, text: str = "") -> subprocess.CompletedProcess:
        # ptxas reads its input twice, so a pipe will not do.
        with tempfile.NamedTemporaryFile("w", suffix=".ptx") as file:
            file.write(text)
            file.flush()
            source = [file.name, "-o", os.devnull] if text else []
            return subprocess.run(
                [self.path, *arguments, *source],
                capture_output=True,
                text=True,
                errors="replace",
                check=False,
            )

    @functools.cached_property
    def gpu_names(self) -> list[str]:
        names = set(re.findall(r"'(sm_\d+[af]?)'", self._run("--help").stdout))
        return sorted(names, key=lambda name: (number_of(name), name))

    @functools.cached_property
    def max_version(self) -> str:
        oldest = self.gpu_names[0]
        message = self.assemble(header(oldest, "99.0"), oldest)
        return re.search(r"current version is '([\d.]+)'", message)[1]

    def takes(self, version: str) -> bool:
        return dotted(version) <= dotted(self.max_version)

    def errors(self, text: str, gpu: str, *flags: str) -> list[tuple[int, str]]:
        """Each error with its line, or with 0 where ptxas names none."""

        def ask(_):
            done = self._run("--gpu-name", gpu, *flags, text=text)
            found = [
                (int(line or 0), message)
                for line, message in self._ERROR.findall(done.stderr)
                if "aborted due to errors" not in message
            ]
            if done.returncode and not found:
                found = [(0, f"exit status {done.returncode}: {done.stderr[:200]}")]
            return [json.dumps(found if done.returncode else [])]

        context = repr((self._build, "file", gpu, flags))
        [answer] = self._cache.answer(context, [text], ask)
        return [tuple(each) for each in json.loads(answer)]

    def assemble(self, text: str, gpu: str, *flags: str) -> str:
        """Judges a whole file."""
        return "; ".join(message for _, message in self.errors(text, gpu, *flags))

    def judge(
        self, head: str, fragments: Sequence[str], gpu: str, *flags: str
    ) -> list[str]:
        """Judges each fragment as if it alone followed `head`.

        A fragment is whole lines at module level, with UNIQUE in each name that
        it defines. A pass means that a file which held it was assembled. Put
        the fragments that are likely to be syntax errors first: each ends a run.
        """
        context = repr((self._build, "fragment", head, gpu, flags))
        return self._cache.answer(
            context, fragments, lambda new: self._judge(head, new, gpu, flags)
        )

    def _judge(self, head, fragments, gpu, flags) -> list[str]:
        answers = [""] * len(fragments)
        everything = range(len(fragments))
        # The time that ptxas takes grows faster than its input.
        pending = [everything[at : at + 1000] for at in everything[::1000]]
        while pending:
            batch = pending.pop()
            texts = [fragments[at].replace(UNIQUE, f"u{at}_") + "\n" for at in batch]
            sizes = (each.count("\n") for each in texts)
            starts = list(itertools.accumulate(sizes, initial=head.count("\n") + 1))
            errors = self.errors(head + "".join(texts), gpu, *flags)
            for line, message in errors:
                named = re.search(r"\bu(\d+)_", message)
                if len(batch) == 1:
                    at = batch[0]
                elif starts[0] <= line < starts[-1]:
                    at = batch[bisect.bisect(starts, line) - 1]
                # After a crash, the names are those in warnings.
                elif named and not message.startswith("exit status"):
                    at = int(named[1])
                elif line:
                    return [message] * len(fragments)
                else:
                    continue
                if not answers[at] or message.startswith("Parsing error"):
                    answers[at] = message
            rest = [at for at in batch if not answers[at]]
            if errors and len(rest) == len(batch):
                pending += [rest[: len(rest) // 2], rest[len(rest) // 2 :]]
            elif errors and rest:
                pending.append(rest)
        return answers


def find_ptxas(cache: Cache) -> list[Ptxas]:
    """The releases that utils/fetch-tools installed, oldest first."""
    found = [Ptxas(path, cache) for path in TOOLS.glob("ptxas/*/bin/ptxas")]
    if not found:
        raise SystemExit(f"no ptxas under {TOOLS}: run utils/fetch-tools")
    return sorted(found, key=lambda each: dotted(each.release))


def judges_of(
    processor: str, releases: Sequence[Ptxas]
) -> list[tuple[str, Ptxas, str]]:
    """For each release that takes `processor`: the `cuda` option, it, the GPU.

    None takes a chip from before Maxwell as a GPU, but all take it as a .target.
    The oldest stands in there, for the verdict that names no release.
    """
    oldest = releases[0]
    if number_of(processor) < number_of(oldest.gpu_names[0]):
        return [("none", oldest, oldest.gpu_names[0])]
    return [(r.release, r, processor) for r in releases if processor in r.gpu_names]
