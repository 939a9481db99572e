//===- Arithmetic.td - Integer and floating-point arithmetic --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Integers.
def FunnelShift : Since<"funnel shifts", SM32>;
def Lop3 : Since<"lop3", SM50, PTX43>;
def Lop3Predicate : Since<"lop3 with a predicate", SM70, PTX82>;
def DotProduct : Since<"dp2a and dp4a", SM61, PTX50>;
def FindNthBit : Since<"fns", SM30, PTX60>;
def BitMasks : Since<"bmsk and szext", SM70, PTX76>;
def Carry64 : Since<"64-bit carry arithmetic", SM20, PTX43>;
def VideoSIMD : Since<"SIMD video instructions", SM30>;
def PackedInt16 : Since<"packed 16-bit integers and integer relu", SM90, PTX80>;
def PackedInt16Sub : Capability<"packed 16-bit subtraction",
  [On<[SM10], firstCuda = CUDA132>]>;
def PackedInt8 : Only<"packed 8-bit integers and saturating adds",
  [SM107f, SM120f], PTX92>;
def PackedIntCompare : Only<"packed integer comparisons", [SM107f], PTX94>;
def CarrylessMultiply : Since<"clmad", SM80, PTX93>;

// Single and double precision.
def RsqrtApproxFtzF64 : Since<"rsqrt.approx.ftz.f64", SM20, PTX40>;
def Tanh : Since<"tanh", SM75, PTX70>;
def MinMaxNaN : Since<"min and max that propagate NaN", SM80, PTX70>;
def MinMaxXorSign : Since<"min and max with xorsign.abs", SM86, PTX72>;
def MinMax3 : Since<"min and max of three inputs", SM100, PTX88>;
def PackedF32 : Since<"f32x2 arithmetic", SM100, PTX86>;
def MixedPrecision : Since<"mixed-precision arithmetic", SM100, PTX86>;
def PackedMixedPrecision : Only<"packed mixed-precision arithmetic", [SM107f], PTX94>;
def PackedNarrowArithmetic : Only<"FP8, FP6 and FP4 arithmetic", [SM100a, SM103a], PTX94>;

// Half precision.
def F16Arithmetic : Since<"f16 arithmetic", SM53, PTX42>;
def F16Neg : Since<"f16 neg", SM53, PTX60>;
def F16Abs : Since<"f16 abs", SM53, PTX65>;
def F16SetInteger : Since<"f16 comparisons with an integer result", SM53, PTX65>;
def F16MinMax : Since<"f16 min and max", SM80, PTX70>;
def F16Ex2 : Since<"f16 ex2", SM75, PTX70>;
def FmaRelu : Since<"fma with relu", SM80, PTX70>;
def FmaOutOfBounds : Capability<"fma with oob",
  [On<[SM90], PTX81>, On<[SM53], firstCuda = CUDA120, lastCuda = CUDA120>]>;
def BF16 : Since<"bf16 fma, neg, abs, min, max and conversion", SM80, PTX70>;
def BF16Arithmetic : Since<"full bf16 arithmetic", SM90, PTX78>;

// Spellings of PTX 1.x.
def ImplicitApproximation : Capability<"approximate functions without .approx",
  [On<[SM10], lastPTX = PTX13>], "add .approx.ftz, or a rounding modifier">;
def ImplicitRounding : Capability<"mad without a rounding modifier",
  [On<[SM10], below = SM20>], "add .rn">;
