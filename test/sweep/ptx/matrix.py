"""The manual's forms of wmma, mma and wgmma, whose operands follow from shapes."""

import re
from collections.abc import Iterator

from cases import Case
from forms import expand, to_case, vector

BITS = {"f16": 16, "bf16": 16, "f32": 32, "tf32": 32, "s32": 32, "f64": 64}
BITS |= {"s4": 4, "u4": 4, "b1": 1}
WARP = 32
FP8 = "<e4m3/e5m2>"
NARROW = "<e4m3/e3m2/e2m3/e2m1>"
DENSITY = "mma</.sp/.sp::ordered_metadata>.sync.aligned"
ALIGNED = "sync<.aligned/>"
WMMA_SHAPE = "<m16n16k16/m8n32k16/m32n8k16/m16n16k8/m8n8k4/m8n8k32/m8n8k128>"

MMA = [
    "mma.sync.aligned.m8n8k4.<row/col>.<row/col>.<f16/f32>.f16.f16.<f16/f32>",
    f"{DENSITY}.m16n8k<8/16/32>.row.col.<f16/f32>.f16.f16.<f16/f32>",
    f"{DENSITY}.m16n8k<4/8/16/32>.row.col.f32.<bf16.bf16/tf32.tf32>.f32",
    f"{DENSITY}.m16n8k<16/32/64>.row.col.<f16/f32>.{FP8}.{FP8}.<f16/f32>",
    "mma.sync.aligned.<m8n8k4/m16n8k<4/8/16>>.row.col</.rn/.rz>.f64.f64.f64.f64",
    (
        f"{DENSITY}.<m8n8k<16/32>/m16n8k<16/32/64/128>>.row.col<.satfinite/>"
        ".s32.<s8.s8/u8.s8/u8.u8/s4.u4/u4.u4>.s32"
    ),
    "mma.sync.aligned.<m8n8k128/m16n8k<128/256>>.row.col.s32.b1.b1.s32.<xor/and>.popc",
    (
        f"{DENSITY}.m16n8k<32/64>.row.col.kind::f8f6f4"
        f".<f16.{NARROW}.<e5m2/e2m1>.f16/f32.{NARROW}.<e5m2/e2m1>.f32>"
    ),
    (
        f"{DENSITY}.m16n8k<32/64>.row.col.kind::mxf8f6f4.block_scale<.scale_vec::1X/>"
        f".f32.{NARROW}.<e5m2/e2m1>.f32.ue8m0"
    ),
    (
        f"{DENSITY}.m16n8k<64/128>.row.col.kind::<mxf4/mxf4nvf4>.block_scale"
        "</.scale_vec::2X/.scale_vec::4X>.f32.e2m1.e2m1.f32.<ue8m0/ue4m3>"
    ),
]
WMMA = [
    (
        f"wmma.<load.<a/b/c>/store.d>.{ALIGNED}.<row/col>.{WMMA_SHAPE}"
        ".<f16/f32/s8/u8/s32/bf16/tf32/f64/s4/u4/b1>"
    ),
    f"wmma.<load.c/store.d>.{ALIGNED}.row.m16n16k16.<global/shared/shared::cta>.f32",
    (
        f"wmma.mma.{ALIGNED}.row.<row/col>.<m16n16k16/m8n32k16/m32n8k16>"
        ".<<f16/f32>.<f16/f32>/s32.<s8.s8/u8.u8>.s32/f32.bf16.bf16.f32><.satfinite/>"
    ),
    (
        f"wmma.mma.{ALIGNED}.row.col.<m16n16k8.f32.tf32.tf32.f32"
        "/m8n8k4</.rn/.rm>.f64.f64.f64.f64/m8n8k32.s32.<s4.s4/u4.u4>.s32<.satfinite/>>"
    ),
    f"wmma.mma.<xor/and>.popc.{ALIGNED}.row.col.m8n8k128.s32.b1.b1.s32",
]
WGMMA = [
    (
        "wgmma.mma_async<.sp/>.sync.aligned.m64n<8/24>k<32/64><.satfinite/>"
        ".s32.<s8/u8>.<s8/u8>"
    ),
    "wgmma.mma_async.sync.aligned.m64n<8/16>k256.s32.b1.b1.and.popc",
]


def parse(opcode: str) -> tuple[tuple[int, ...], list[str]]:
    """The shape and the types."""
    shape = re.search(r"\.m(\d+)n(\d+)k(\d+)", opcode).groups()
    types = re.findall(r"\.((?:[fsub]|bf|tf)\d+|e\dm\d)\b", opcode)
    return tuple(map(int, shape)), types


def fragment(elements: int, type_name: str, bits: int = 0) -> str:
    """One thread's share of a matrix."""
    register, width = ("%l", 64) if type_name == "f64" else ("%r", 32)
    bits = bits or BITS.get(type_name, 8)
    return vector(register, max(1, elements * bits // WARP // width))


def mma_operands(opcode: str) -> list[str]:
    (m, n, k), (d, a, b, c) = parse(opcode)
    is_sparse = ".sp" in opcode
    bits = 4 if "kind::mxf4" in opcode else 0
    # Each quarter of a warp computes a product of its own.
    copies = 4 if (k, a) == (4, "f16") else 1
    operands = [
        fragment(copies * m * n, d),
        fragment(copies * m * k // (1 + is_sparse), a, bits),
        fragment(copies * k * n, b, bits),
        fragment(copies * m * n, c),
    ]
    operands += ["%r", "0"] * is_sparse
    return operands + ["%r", "{0, 0}"] * 2 * ("block_scale" in opcode)


def wmma_operands(opcode: str) -> list[str]:
    (m, n, k), types = parse(opcode)

    def share(matrix: str, type_name: str) -> str:
        if matrix in "ab" and type_name == "f16":
            return vector("%r", 8)
        return fragment({"a": m * k, "b": k * n}.get(matrix, m * n), type_name)

    action, matrix = opcode.split(".")[1:3]
    if action == "load":
        return [share(matrix, types[0]), "[%l]"]
    if action == "store":
        return ["[%l]", share(matrix, types[0]), "%r"]
    if len(types) == 2:
        types[1:1] = ["f16", "f16"]
    return list(map(share, "dabc", types))


def wgmma_operands(opcode: str) -> list[str]:
    (m, n, _), (d, *_) = parse(opcode)
    sparsity = ["%r", "0"] * (".sp" in opcode)
    return [fragment(m * n // 4, d), "%l", "%l", *sparsity, "%p"]


def generate() -> Iterator[Case]:
    families = (MMA, mma_operands), (WMMA, wmma_operands), (WGMMA, wgmma_operands)
    for templates, operands_of in families:
        for template in templates:
            for opcode in expand(template):
                yield to_case(f"{opcode} {', '.join(operands_of(opcode))};")
