//===- Matrix.td - Tensor cores -------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// wmma.
def : NVVMRule<"wmma", [WMMA]>;
def : NVVMRule<"wmma.m8n32k16|m32n8k16", [WMMARectangular]>;
def : NVVMRule<"wmma satfinite f16|f32", [WMMAFloatSatFinite]>;
def : NVVMRule<"wmma s8|u8|s32", [WMMAInteger]>;
def : NVVMRule<"wmma.m8n8k32|m8n8k128", [WMMASubByte]>;
def : NVVMRule<"wmma bf16|m16n16k8|m8n8k4", [MMAAmpere]>;
def : NVVMRule<"wmma|mma and", [MMAAndPopc]>;
def : NVVMRule<"wmma load|store !p0|p1|p3", [ValidOverload]>;

// mma. LLVM has no m8n8k128 before Ampere.
def : NVVMRule<"mma", [MMA]>;
def : NVVMRule<"mma m16n8k8|m8n8k16|m8n8k32", [MMATuring]>;
def : NVVMRule<"mma bf16|tf32|f64|b1|m16n8k16|m16n8k32|m16n8k64|m16n8k128", [MMAAmpere]>;
def : NVVMRule<"mma f64 !m8n8k4", [MMADouble]>;
def : NVVMRule<"mma $FP8s", [MMAFP8]>;
def : NVVMRule<"mma $FP8s m16n8k16|f16", [MMAFP8Half]>;
def : NVVMRule<"mma.m16n8k16 f16 f32", [ValidPTX]>;
def : NVVMRule<"mma.sp", [MMASparse]>;
def : NVVMRule<"mma.sp.ordered", [MMASparseOrdered]>;
def : NVVMRule<"mma block|kind", [MMANarrow]>;
def : NVVMRule<"mma.sp mxf4|mxf4nvf4", [MMASparseFP4]>;

// Moving fragments.
def : NVVMRule<"ldmatrix", [LoadMatrix]>;
def : NVVMRule<"stmatrix", [StoreMatrix]>;
def : NVVMRule<"ldmatrix|stmatrix !m8n8", [ByteMatrix]>;
def : NVVMRule<"ldmatrix|stmatrix !p0|p3", [ValidOverload]>;

def : NVVMRule<"wgmma", [WGMMA]>;

// tcgen05.
def : NVVMRule<"tcgen05", [TCGen05]>;
def : NVVMRule<"tcgen05.shift", [TCGen05Shift]>;
def : NVVMRule<"tcgen05.mma scale_d", [TCGen05ScaleInput]>;
def : NVVMRule<"tcgen05.mma.sp mxf4|mxf4nvf4", [TCGen05SparseFP4]>;
def : NVVMRule<"tcgen05.mma block16|block32", [TCGen05BlockSize]>;

def : NVVMRule<"tcgen05.mma block_scale", [TCGen05ImplicitScale]>;

// The kind, where 3 is i8, follows the operands that the name adds.
class IntegerKind<string form, int index> : NVVMRule<
  "tcgen05.mma !scale_d|block_scale " # form # " arg" # index # "=3",
  [TCGen05Integer]>;
def Masks : WordSet<"disable_output_lane|zero_col_mask">;
def : IntegerKind<"!sp !$Masks", 5>;
def : IntegerKind<"!sp $Masks", 6>;
def : IntegerKind<"sp !$Masks", 6>;
def : IntegerKind<"sp $Masks", 7>;
