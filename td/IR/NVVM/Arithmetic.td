//===- Arithmetic.td - Arithmetic and conversions -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Integers.
def : NVVMRule<"mul24|mulhi|sad|prmt|lohi|move|bitcast|rotate|swap|flo", []>;
def : NVVMRule<"fshl|fshr", [FunnelShift]>;
def : NVVMRule<"flo !i32|i64", [ValidOverload]>;
def : NVVMRule<"flo|fshl|fshr v*", [ValidOverload]>;
def : NVVMRule<"fshl|fshr !i32", [ValidOverload]>;
def : NVVMRule<"idp2a|idp4a", [DotProduct]>;
def : NVVMRule<"fns", [FindNthBit]>;
def : NVVMRule<"bmsk|sext|zext", [BitMasks]>;

// Single and double precision.
def : NVVMRule<"add|mul|div|fma|rcp|sqrt|rsqrt|sin|cos|lg2|ex2|fabs|fmin|fmax|" #
               "ceil|floor|round|trunc|saturate", []>;
def : NVVMRule<"rsqrt.approx.ftz.d", [RsqrtApproxFtzF64]>;
def : NVVMRule<"lg2|ex2.approx.d", [ValidPTX]>;
def : NVVMRule<"ex2 f64", [ValidOverload]>;
def : NVVMRule<"fabs.ftz f64", [ValidOverload]>;
def : NVVMRule<"fmin|fmax nan", [MinMaxNaN]>;
def : NVVMRule<"fmin|fmax xorsign", [MinMaxXorSign]>;

// Half precision, by name or by overload.
def AnyF16 : WordSet<"$F16s|v2f16">;
def AnyBF16 : WordSet<"$BF16s|v2bf16">;
def : NVVMRule<"fma $AnyF16", [F16Arithmetic]>;
def : NVVMRule<"fma relu", [FmaRelu]>;
def : NVVMRule<"fabs $AnyF16", [F16Abs]>;
def : NVVMRule<"fmin|fmax $AnyF16", [F16MinMax]>;
def : NVVMRule<"ex2 $AnyF16", [F16Ex2]>;
def : NVVMRule<"abs|fabs|neg|fma|fmin|fmax $AnyBF16", [BF16]>;
def : NVVMRule<"ex2 $AnyBF16", [BF16Arithmetic]>;
def : NVVMRule<"fabs|fma|fmin|fmax $AnyBF16 ftz|sat", [ValidOverload]>;
def : NVVMRule<"ex2 ftz $AnyF16", [ValidOverload]>;
def : NVVMRule<"ex2 !ftz $AnyBF16", [ValidOverload]>;

// Conversions.
def : NVVMRule<"d2f|d2i|d2ui|d2ll|d2ull|f2i|f2ui|f2ll|f2ull|f2h|" #
               "i2d|ui2d|ll2d|ull2d|i2f|ui2f|ll2f|ull2f|f2f16", []>;
def : NVVMRule<"bf2h", [ValidOverload]>;
def : NVVMRule<"f2bf16|ff2bf16x2|ff2f16x2|f2tf32", [CvtPackedHalf]>;
def : NVVMRule<"f2f16 relu", [CvtPackedHalf]>;
def : NVVMRule<"f2f16|f2bf16|ff2bf16x2|ff2f16x2|f2tf32 satfinite", [CvtSatFinite]>;
def : NVVMRule<"f2tf32.rn|rz", [CvtTF32Rounded]>;
def : NVVMRule<"f2tf32.rn|rz satfinite", [CvtTF32SatFinite]>;
def : NVVMRule<"$FP8x2", [CvtFP8]>;
def : NVVMRule<"ff|f16x2.to.$FP8x2", [CvtFP8]>;
def : NVVMRule<"$FP6And4x2|ue8m0x2", [CvtNarrow]>;
def : NVVMRule<"ff|bf16x2.to.$FP6And4x2|ue8m0x2", [CvtNarrow]>;
def : NVVMRule<"f32x4|ff2bf16x2|ff2f16x2 rs", [CvtStochastic]>;
