//===- Matrix.td - Tensor cores -------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// wmma.
def WMMA : Since<"wmma", SM70, PTX60>;
def WMMARectangular : Since<"wmma shapes m8n32k16 and m32n8k16", SM70, PTX61>;
def WMMAAligned : Since<"wmma with .aligned", SM70, PTX63>;
def WMMAUnaligned : Capability<"wmma without .aligned",
  [On<[SM70], lastPTX = PTX62>], "add .aligned">;
def WMMAFloatSatFinite : Capability<"floating-point wmma with .satfinite",
  [On<[SM70], lastPTX = PTX64>], "remove .satfinite">;
def WMMAInteger : Since<"8-bit integer wmma", SM72, PTX63>;
def WMMASubByte : Since<"4-bit and 1-bit wmma", SM75, PTX63>;

// mma.
def MMA : Since<"mma", SM70, PTX64>;
// f16 m16n8k8, and integer m8n8k16 and m8n8k32.
def MMATuring : Since<"Turing's mma shapes", SM75, PTX65>;
def MMASingleBit : Since<"1-bit mma", SM75, PTX70>;
// bf16, tf32 and f64 in wmma too.
def MMAAmpere : Since<"Ampere's matrix shapes and types", SM80, PTX70>;
def MMAAndPopc : Since<"1-bit matrix products with and", SM80, PTX71>;
def MMADouble : Since<"m16n8 shapes of f64 mma", SM90, PTX78>;
def MMAFP8 : Since<"FP8 mma", SM89, PTX84>;
def MMAFP8Half : Since<"FP8 mma with m16n8k16 or an f16 result", SM89, PTX87>;
def MMASparse : Since<"mma.sp", SM80, PTX71>;
def MMASparseOrdered : Since<"mma.sp::ordered_metadata", SM80, PTX85>;
def MMANarrow : Only<"FP6, FP4 and block-scaled mma", [SM120f], PTX87>;
def MMAKind : Only<"mma with a kind", AnyBlackwell, PTX86>;
def MMASparseFP4 : Only<"block-scaled FP4 mma.sp", [SM120a, SM121a], PTX87>;
def MMAScale4XUE8M0 : Only<"mma with four ue8m0 scales", [SM120f], PTX91>;

// Moving fragments.
def LoadMatrix : Since<"ldmatrix", SM75, PTX65>;
def MoveMatrix : Since<"movmatrix", SM75, PTX78>;
def StoreMatrix : Since<"stmatrix", SM90, PTX78>;
def ByteMatrix : Only<"ldmatrix and stmatrix of bytes", AnyBlackwell, PTX86>;
def LoadMatrixS4 : Only<"ldmatrix of 4-bit integers",
  !listconcat([SM90a], AnyBlackwell), PTX94>;
def SparseCompression : Only<"spcompress and spdecompress", [SM107a], PTX94>;

// wgmma.
def WGMMA : Only<"wgmma", [SM90a], PTX80>;
def WGMMASparse : Only<"sparse wgmma", [SM90a], PTX82>;
def WGMMAMixedSigns : Only<"wgmma of s8 with u8", [SM90a], PTX84>;

// tcgen05.
def TCGen05 : Only<"tcgen05", DataCenterBlackwell, PTX86>;
def TCGen05Shift : Only<"tcgen05.shift", [SM100a, SM101a, SM103a, SM107a], PTX86>;
def TCGen05LoadReduce : Only<"tcgen05.ld.red", [SM101f, SM103f], PTX88>;
def TCGen05Integer : Only<"integer tcgen05.mma", [SM100a, SM101a], PTX86>;
def TCGen05ScaleInput : Only<"tcgen05.mma with scale-input-d", [SM100f], PTX86>;
def TCGen05NVFP4 : Only<"tcgen05.mma.kind::mxf4nvf4", DataCenterBlackwell, PTX87>;
def TCGen05SparseFP4 : Only<"FP4 tcgen05.mma.sp",
  [SM100a, SM101a, SM103a, SM107a], PTX86>;
def TCGen05ScaleVector : Only<"tcgen05.mma with scale_vec",
  [SM100a, SM101a, SM103a, SM107a], PTX86>;
def TCGen05BlockSize : Only<"tcgen05.mma with block16 or block32",
  DataCenterBlackwell, PTX88>;
// Two releases of ptxas read a missing size as block32.
def TCGen05ImplicitScale : Also<"block-scaled tcgen05.mma without a size",
  TCGen05BlockSize, [On<DataCenterBlackwell, lastCuda = CUDA128>,
                     On<DataCenterBlackwell, firstCuda = CUDA131>]>;
def TCGen05Exclusive : Only<"exclusive tensor memory", DataCenterBlackwell, PTX94>;
def TCGen05Rubin : Only<"Rubin's tcgen05 modes", [SM107f], PTX94>;
