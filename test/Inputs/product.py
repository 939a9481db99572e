"""Runs nvptx-target and ptxas for the tests that are written in Python."""

import json
import re
import subprocess

from judges import TOOLS, Cache, Ptxas


def run(*arguments, text=None, **options):
    command = ["nvptx-target", *map(str, arguments)]
    return subprocess.run(
        command, input=text, capture_output=True, check=False, **options
    )


def ask(*arguments, text=None):
    """The JSON answer, for input on standard input if there is `text`."""
    done = run(*arguments, "--json", text=text and text.encode())
    answer = json.loads(done.stdout)
    assert done.stderr == b"", done.stderr
    assert answer["exit_status"] == done.returncode
    return answer


def ptxas(release):
    """That release, or None where it has not been fetched."""
    path = TOOLS / "ptxas" / release / "bin" / "ptxas"
    return Ptxas(path, Cache()) if path.exists() else None


def header_of(ptx):
    version, processor = re.search(r"\.version (\S+)\s+\.target (\w+)", ptx).groups()
    return processor, version
