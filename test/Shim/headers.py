# RUN: %python %s %if llvm-22+ %{ %llc %}
"""The header that each processor gets when it is pinned and nothing else is said."""

import subprocess
import sys

from product import ask, header_of

LOWEST = {
    "3.2": "20 21 30 35",
    "4.0": "32 50",
    "4.1": "37 52",
    "4.2": "53",
    "5.0": "60 61 62",
    "6.0": "70",
    "6.1": "72",
    "6.3": "75",
    "7.0": "80",
    "7.1": "86",
    "7.4": "87",
    "7.8": "89 90",
    "8.0": "90a",
    "8.6": "100 100a 101 101a",
    "8.7": "120 120a",
    "8.8": "100f 101f 103 103f 103a 120f 121 121f 121a",
    "9.0": "88 110 110f 110a",
    "9.4": "107 107f 107a",
}

for version, numbers in LOWEST.items():
    for processor in (f"sm_{number}" for number in numbers.split()):
        for triple, bits in ("nvptx", 32), ("nvptx64", 64):
            text = f"""target triple = "{triple}-nvidia-cuda"
                       define void @f()  {{ ret void }}"""
            if llc := sys.argv[1:]:
                ptx = subprocess.check_output(
                    [*llc, f"-nvptx-arch-arch={processor}"], input=text, text=True
                )
            else:
                ptx = ask("compile", f"--arch={processor}", "-", text=text)["output"]
            assert header_of(ptx) == (processor, version), ptx
            assert f".address_size {bits}" in ptx
