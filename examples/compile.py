#!/usr/bin/env python3
"""Compiles a module to PTX through the C API.

usage: compile.py build/lib/libNVPTXArchC.so 'cuda=12.4;gpu=H100' module.ll
"""

import ctypes
import os
import sys
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_uint, c_void_p
from pathlib import Path


def load(path: str) -> ctypes.CDLL:
    library = ctypes.CDLL(os.path.abspath(path))

    def declare(name: str, returns: type | None, *takes: type) -> None:
        function = getattr(library, "NVPTXArch" + name)
        function.restype, function.argtypes = returns, takes

    declare("ParseOptions", c_void_p, c_char_p, POINTER(c_char_p))
    declare("CompileBuffer", c_void_p, c_char_p, c_size_t, c_char_p, c_void_p, c_uint)
    declare("Succeeded", c_int, c_void_p)
    declare("GetOutput", c_char_p, c_void_p, c_void_p)
    for name in "GetReport", "GetGPUName":
        declare(name, c_char_p, c_void_p)
    for name in "DisposeOptions", "DisposeMessage", "DisposeResult":
        declare(name, None, c_void_p)
    return library


def compile_to_ptx(library: ctypes.CDLL, limits: str, path: Path) -> tuple[str, str]:
    """Returns the PTX and the --gpu-name for ptxas."""
    code = path.read_bytes()
    message = c_char_p()
    options = library.NVPTXArchParseOptions(limits.encode(), byref(message))
    if not options:
        text = (message.value or b"").decode()
        library.NVPTXArchDisposeMessage(message)
        raise ValueError(text)

    result = library.NVPTXArchCompileBuffer(code, len(code), bytes(path), options, 2)
    try:
        report = library.NVPTXArchGetReport(result).decode(errors="replace")
        if not library.NVPTXArchSucceeded(result):
            raise ValueError(report.rstrip())
        sys.stderr.write(report)
        return (
            library.NVPTXArchGetOutput(result, None).decode(),
            library.NVPTXArchGetGPUName(result).decode(),
        )
    finally:
        library.NVPTXArchDisposeResult(result)
        library.NVPTXArchDisposeOptions(options)


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    try:
        ptx, gpu_name = compile_to_ptx(
            load(sys.argv[1]), sys.argv[2], Path(sys.argv[3])
        )
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    print(f"// Assemble with --gpu-name {gpu_name}\n{ptx}", end="")


if __name__ == "__main__":
    main()
