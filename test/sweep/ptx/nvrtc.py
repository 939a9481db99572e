"""The ptxas inside NVRTC, for a release whose own is not packaged.

NVRTC takes no PTX, so the text goes into inline assembly that first closes its
kernel. The header is NVRTC's, which leaves only the highest version to try.
"""

import ctypes
import functools
import re
import subprocess
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

from judges import TOOLS, Cache, Ptxas

RELEASE, VERSION = "13.4", "9.4"
FOLDER = TOOLS / "nvrtc" / "lib"
NUMBERS = [75, 80, 86, 87, 88, 89, 90]
FAMILY_NUMBERS = [100, 103, 107, 110, 120, 121]
HEADER_LINES = 3
MARKER = "first_line"


def assemble(text: str, options: list[str]) -> tuple[int, str]:
    """The status, and the log with the line numbers of `text`."""
    ctypes.CDLL(str(FOLDER / f"libnvrtc-builtins.so.{RELEASE}"))
    library = ctypes.CDLL(str(FOLDER / "libnvrtc.so.13"))
    body = text.split("\n", HEADER_LINES)[-1]
    assembly = f"}} // {MARKER}\n{body}\n.entry last() {{"
    source = f'__global__ void first() {{ asm volatile(R"PTX({assembly})PTX"); }}'

    def compile_with(arguments: list[str], result: str) -> tuple[int, str]:
        program, size = ctypes.c_void_p(), ctypes.c_size_t()
        library.nvrtcCreateProgram(
            ctypes.byref(program), source.encode(), b"case.cu", 0, None, None
        )
        array = (ctypes.c_char_p * len(arguments))(*map(str.encode, arguments))
        status = library.nvrtcCompileProgram(program, len(arguments), array)
        library[f"nvrtcGet{result}Size"](program, ctypes.byref(size))
        buffer = ctypes.create_string_buffer(size.value)
        library[f"nvrtcGet{result}"](program, buffer)
        return status, buffer.value.decode()

    status, log = compile_with(options, "ProgramLog")
    if not status:
        return 0, ""
    _, ptx = compile_with([options[0].replace("sm_", "compute_")], "PTX")
    shift = ptx.count("\n", 0, ptx.index(MARKER)) + 1 - HEADER_LINES
    return status, re.sub(
        r"ptxas application ptx input, line (\d+)",
        lambda found: f"ptxas input, line {int(found[1]) - shift}",
        log,
    )


class Nvrtc(Ptxas):
    max_version = VERSION

    def __init__(self, cache: Cache):
        if not FOLDER.exists():
            raise SystemExit("no NVRTC: run utils/fetch-tools nvrtc")
        self.release = self._build = RELEASE
        self._cache = cache

    @functools.cached_property
    def gpu_names(self) -> list[str]:
        families = [f"{n}{suffix}" for n in FAMILY_NUMBERS for suffix in ("", "f", "a")]
        return [f"sm_{each}" for each in (*NUMBERS, "90a", *families)]

    def takes(self, version: str) -> bool:
        return version == VERSION

    def _run(self, *arguments: str, text: str = "") -> subprocess.CompletedProcess:
        # A process of its own, since ptxas crashes on some statements.
        _, gpu, *flags = arguments
        options = [f"-arch={gpu}", *(f"-Xptxas={flag}" for flag in flags)]
        return subprocess.run(
            [sys.executable, __file__, *options],
            input=text,
            capture_output=True,
            text=True,
            check=False,
        )


if __name__ == "__main__":
    failed, messages = assemble(sys.stdin.read(), sys.argv[1:])
    sys.exit(messages or failed)
