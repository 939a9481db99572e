//===- Matrix.td - Tensor cores -------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def FP8s : WordSet<"e4m3|e5m2">;

// wmma.
def : Instruction<"wmma",
  ["load store mma a b c d sync row col global shared m16n16k16 f16 f32",
   "xor popc $Roundings"], [WMMA]>;
def : PTXRule<"wmma m8n32k16|m32n8k16", [WMMARectangular]>;
def : PTXRule<"wmma aligned", [WMMAAligned]>;
def : PTXRule<"wmma !aligned", [WMMAUnaligned]>;
def : PTXRule<"wmma satfinite f16|f32", [WMMAFloatSatFinite]>;
def : PTXRule<"wmma s8|u8|s32", [WMMAInteger]>;
def : PTXRule<"wmma s4|u4|b1|m8n8k32|m8n8k128", [WMMASubByte]>;
def : PTXRule<"wmma bf16|tf32|f64|m16n16k8|m8n8k4", [MMAAmpere]>;
def : PTXRule<"wmma|mma and b1", [MMAAndPopc]>;

// mma.
def : Instruction<"mma",
  ["sync aligned row col m8n8k4 f16 f32 s32 s8 u8 s4 u4 b1 satfinite xor popc",
   "$Roundings ue8m0 ue4m3 scale_vec::1X scale_vec::2X"], [MMA]>;
def : PTXRule<"mma m16n8k8|m8n8k16|m8n8k32", [MMATuring]>;
def : PTXRule<"mma m8n8k128", [MMASingleBit]>;
def : PTXRule<"mma bf16|tf32|f64|m16n8k4|m16n8k16|m16n8k32|m16n8k64|m16n8k128|m16n8k256",
              [MMAAmpere]>;
def : PTXRule<"mma f64 !m8n8k4", [MMADouble]>;
def : PTXRule<"mma $FP8s", [MMAFP8]>;
def : PTXRule<"mma $FP8s m16n8k16|f16", [MMAFP8Half]>;
def : PTXRule<"mma sp", [MMASparse]>;
def : PTXRule<"mma sp::ordered_metadata", [MMASparseOrdered]>;
def : PTXRule<"mma e3m2|e2m3|e2m1|block_scale", [MMANarrow]>;
def : PTXRule<"mma sp|sp::ordered_metadata $FP8s f16", [MMANarrow]>;
def : PTXRule<"mma kind::f8f6f4|kind::mxf8f6f4|kind::mxf4|kind::mxf4nvf4", [MMAKind]>;
def : PTXRule<"mma sp|sp::ordered_metadata kind::mxf4|kind::mxf4nvf4", [MMASparseFP4]>;
def : PTXRule<"mma scale_vec::4X ue8m0", [MMAScale4XUE8M0]>;

// Moving fragments.
def : PTXWords<"ldmatrix|stmatrix|movmatrix", ["sync aligned m8n8 trans b16"]>;
def : Instruction<"ldmatrix", ["x1 x2 x4 shared"], [LoadMatrix]>;
def : Instruction<"stmatrix", ["x1 x2 x4 shared shared::cta"], [StoreMatrix]>;
def : Instruction<"movmatrix", [], [MoveMatrix]>;
def : PTXRule<"ldmatrix m16n16|m8n16|b8|b8x16|b6x16_p32|b4x16_p64 !s4", [ByteMatrix]>;
def : PTXRule<"stmatrix m16n8|b8", [ByteMatrix]>;
def : PTXRule<"ldmatrix s8..s4", [LoadMatrixS4]>;

def Repeats : WordSet<"x1|x2|x4|x8|x16|x32|x64|x128">;
def : Instruction<"spcompress|spdecompress", ["$Repeats b2 b4 b8 b16 sp::*"],
                  [SparseCompression]>;

// wgmma.
def : Instruction<"wgmma",
  ["fence commit_group wait_group mma_async sync aligned satfinite and popc",
   "m64n*k8 m64n*k16 m64n*k32 m64n*k64 m64n*k256",
   "f16 bf16 tf32 f32 s32 b1 $FP8s"], [WGMMA]>;
def : PTXRule<"wgmma sp", [WGMMASparse]>;
def : PTXRule<"wgmma s8 u8", [WGMMAMixedSigns]>;

// tcgen05.
def : Instruction<"tcgen05",
  ["cta_group::1 cta_group::2 sync aligned shared::cta shared::cluster b32 b64",
   "alloc dealloc relinquish_alloc_permit",
   "ld st wait::ld wait::st pack::16b unpack::16b $Repeats",
   "16x64b 16x128b 16x256b 32x32b 16x32bx2",
   "cp 128x256b 4x256b 128x128b 64x128b 32x128b",
   "warpx2::02_13 warpx2::01_23 warpx4 b8x16 b6x16_p32 b4x16_p64 down",
   "fence::before_thread_sync fence::after_thread_sync",
   "commit mbarrier::arrive::one multicast::cluster",
   "mma ws sp ashift block_scale kind::f8f6f4 kind::mxf8f6f4",
   "min max abs NaN f32 u32 s32 b2 sp::2:4"],
  [TCGen05]>;
foreach Buffer = ["a", "b0", "b1", "b2", "b3"] in
def : PTXWords<"tcgen05", !foreach(Use, ["fill", "use", "lastuse", "discard"],
                                   "collector::" # Buffer # "::" # Use)>;
def : PTXRule<"tcgen05.shift", [TCGen05Shift]>;
def : PTXRule<"tcgen05.ld red", [TCGen05LoadReduce]>;
def : PTXRule<"tcgen05 kind::i8", [TCGen05Integer]>;
def : PTXRule<"tcgen05 kind::mxf4nvf4", [TCGen05NVFP4]>;
def : PTXRule<"tcgen05 sp kind::mxf4|kind::mxf4nvf4", [TCGen05SparseFP4]>;
def ScaleVectors : WordSet<"scale_vec::1X|scale_vec::2X|scale_vec::4X">;
def : PTXRule<"tcgen05 $ScaleVectors", [TCGen05ScaleVector]>;
def : PTXRule<"tcgen05 block_scale !$ScaleVectors", [TCGen05ImplicitScale]>;
def : PTXRule<"tcgen05 block16|block32", [TCGen05BlockSize]>;
def : PTXRule<"tcgen05 spcompress", [SparseCompression]>;
def : PTXRule<"tcgen05 exclusive", [TCGen05Exclusive]>;
def : PTXRule<"tcgen05 kind::ti16|decompress::lut::b|collector::b::*|" #
              "sync_restrict::shared::read::mma::a", [TCGen05Rubin]>;

// scale-input-d is a last operand, after an optional vector of lane masks.
multiclass ScaleInput<string sparsity, int maskIndex> {
  defvar Form = "tcgen05.mma !ws kind::f16|kind::tf32 " # sparsity;
  def : PTXRule<Form # " args=" # !add(maskIndex, 3), [TCGen05ScaleInput]>;
  def : PTXRule<Form # " args=" # !add(maskIndex, 2) # " !arg" # maskIndex # "=vector",
                [TCGen05ScaleInput]>;
}
defm : ScaleInput<"!sp", 4>;
defm : ScaleInput<"sp", 5>;
