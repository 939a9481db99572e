"""Random programs: several cases in one module, and limits to build it under."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from backend import Target
from case import Case, combine, kernel

STATEMENTS = """
activemask.b32 r;
shfl.sync.idx.b32 r, r, 0, 31, -1;
shfl.idx.b32 r, r, 0, 31;
vote.ballot.b32 r, p;
match.any.sync.b32 r, r, -1;
redux.sync.add.u32 r, r, -1;
redux.sync.min.f32 f, f, -1;
elect.sync r|p, -1;
nanosleep.u32 r;
lop3.b32 r, r, r, r, 0x96;
dp4a.u32.u32 r, r, r, r;
tanh.approx.f32 f, f;
add.f16x2 r, r, r;
fma.rn.bf16x2 r, r, r, r;
cvt.rn.bf16.f32 h, f;
cvt.rn.satfinite.e4m3x2.f32 h, f, f;
cvt.rn.satfinite.e2m3x2.f32 h, f, f;
ld.acquire.gpu.u32 r, [d];
ld.global.L2::128B.u32 r, [d];
atom.add.noftz.f16 h, [d], h;
cp.async.commit_group;
cp.async.bulk.commit_group;
ldmatrix.sync.aligned.m8n8.x1.b16 {r}, [d];
fence.acq_rel.cluster;
griddepcontrol.wait;
mov.u32 r, %clusterid.x;
wgmma.fence.sync.aligned;
tcgen05.fence::before_thread_sync;
"""
_REGISTERS = ".reg .b16 h; .reg .b32 r; .reg .b64 d; .reg .f32 f; .reg .pred p;"
_KERNEL = "define ptx_kernel void @.k(ptr %io)"


def inline_cases() -> Iterator[Case]:
    for statement in STATEMENTS.strip().splitlines():
        text = f"{{ {_REGISTERS} {statement} }}"
        yield Case(
            "asm " + statement, kernel(f'call void asm sideeffect "{text}", ""()')
        )


@dataclass(frozen=True)
class Program:
    parts: tuple[Case, ...]
    whole: Case
    declared: Target | None
    # The values of cuda, gpu, arch and ptx, where they are named.
    options: dict[str, str]
    level: int

    def option_text(self) -> str:
        return ";".join(f"{key}={value}" for key, value in self.options.items())


def _as_callee(case: Case) -> Case:
    """Moves the code of a plain kernel into a function that it calls."""
    if case.text.count("@.k") != 1 or _KERNEL + "  {" not in case.text:
        return case
    text = case.text.replace(_KERNEL, "define void @.body(ptr %io)")
    return replace(case, text=text + "\n" + kernel("call void @.body(ptr %io)"))


def _declaration(declared: Target) -> Case:
    attributes = f'"target-cpu"="{declared.processor}"'
    if declared.version:
        attributes += f' "target-features"="{declared.features()}"'
    return Case("declaring " + attributes, kernel(attributes=attributes))


@dataclass
class Generator:
    rng: random.Random
    cases: Sequence[Case]
    # For each release, the processors that it takes.
    releases: dict[str, list[str]]
    # For each processor that LLVM knows, its versions.
    versions: dict[str, list[str]]
    # Only steers the draw, so that not nearly every program is refused.
    may_fit: Callable[[Case, str], bool]

    def __post_init__(self):
        topics = defaultdict(list)
        for case in self.cases:
            topics[re.match(r"(nvvm\.)?\w*", case.name)[0]].append(case)
        self._topics = list(topics.values())
        # Without the root, the few big families would be most of the draws.
        self._weights = [len(each) ** 0.5 for each in self._topics]
        self._weights[list(topics).index("asm")] *= 20
        self._processors = sorted({p for ps in self.releases.values() for p in ps})

    def _chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def _draw_parts(self, device: str) -> list[Case]:
        parts, count = [], self.rng.randint(2, 6)
        while len(parts) < count:
            [topic] = self.rng.choices(self._topics, self._weights)
            case = self.rng.choice(topic)
            if case.is_alone and any(each.is_alone for each in parts):
                continue
            if self.may_fit(case, device) or self._chance(0.1):
                parts.append(case)
        return parts

    def _draw_options(self, processor: str, has_declared: bool) -> dict[str, str]:
        options, choice = {}, self.rng.choice
        if self._chance(0.85):
            takers = [r for r, names in self.releases.items() if processor in names]
            options["cuda"] = choice(takers if self._chance(0.8) else [*self.releases])
        if self._chance(0.8):
            options["gpu"] = processor.rstrip("af")
        if self._chance(0.15):
            options["arch"] = choice([processor, "min", choice(self._processors)])
        elif not has_declared:
            options["gpu"] = processor.rstrip("af")
        if self._chance(0.15):
            options["ptx"] = choice(["min", "max", *self._draw_versions(2)])
        return options

    def _draw_versions(self, count: int) -> list[str]:
        return self.rng.choices(self.rng.choice([*self.versions.values()]), k=count)

    def draw(self) -> Program:
        processor = self.rng.choice(self._processors)
        declared = None
        if self._chance(0.7):
            is_own = processor in self.versions and self._chance(0.5)
            name = processor if is_own else self.rng.choice([*self.versions])
            version = self.rng.choice(self.versions[name]) * self._chance(0.8)
            declared = Target(name, version)
        parts = self._draw_parts(processor)
        written = [_as_callee(case) if self._chance(0.3) else case for case in parts]
        written += [_declaration(declared)] if declared else []
        options = self._draw_options(processor, declared is not None)
        level = self.rng.choice([0, 2, 2, 3])
        return Program(tuple(parts), combine(written), declared, options, level)
