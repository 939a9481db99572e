# ruff: noqa: F821
"""Configures lit; CMake's lit.site.cfg.py loads this."""

import os
import sys
from pathlib import Path

import lit.formats

config.name = "NVPTXArch"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".ll", ".ptx", ".test", ".td", ".cu"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.source_dir, "test")
config.test_exec_root = os.path.join(config.build_dir, "test")

cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
tools = Path(os.environ.get("NVPTX_ARCH_TOOLS") or cache / "nvptx-arch")
llvm_bin = Path(config.llvm_bin_dir)
path = os.pathsep.join(
    [
        os.path.join(config.build_dir, "bin"),
        str(llvm_bin),
        str(llvm_bin.parent / "libexec" / "llvm"),
        os.environ["PATH"],
    ]
)
config.environment.update(
    PATH=path,
    NVPTX_ARCH_TOOLS=str(tools),
    PYTHONDONTWRITEBYTECODE="1",
    HOME=str(Path.home()),
)

features = config.available_features
features.add(f"llvm-{config.llvm_major}")
features.update(f"llvm-{major}+" for major in range(18, config.llvm_major + 1))
for feature, folder in {
    "ptxas": "ptxas/13.2",
    "cuda-headers": "cuda-12.9",
    "cuda-13": "cuda-13.0",
    "cutlass": "cutlass",
    "zig": "zig",
}.items():
    if (tools / folder / ".complete").exists():
        features.add(feature)
if (llvm_bin / "clang").exists():
    features.add("clang")
if config.sanitizers:
    features.add("sanitizers")

plugin = os.path.join(config.build_dir, "lib", "NVPTXArchPlugin.so")
preload = ""
config.substitutions += [
    ("%tools", str(tools)),
    ("%python", sys.executable),
    ("%plugin", plugin),
    ("%opt", f"{preload}opt -load-pass-plugin={plugin}"),
    ("%llc", f"{preload}llc -load-pass-plugin={plugin}"),
]
