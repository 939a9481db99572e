//===- Arithmetic.td - Arithmetic, logic and comparison -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Integers and logic.
def : Instruction<"rem|sad|mul24|mad24", ["$Integers hi lo sat"]>;
def : Instruction<"addc|subc|madc", ["$Integers cc hi lo"]>;
def : Instruction<"popc|clz|brev|bfind|bfe|bfi", ["$Bits $Integers shiftamt"]>;
def : Instruction<"and|or|xor|not|cnot|shl|shr", ["$Bits $Integers pred"]>;
def : Instruction<"prmt", ["b32 f4e b4e rc8 ecl ecr rc16"]>;
def : Instruction<"shf", ["l r clamp wrap b32"], [FunnelShift]>;
def : Instruction<"lop3", ["b32"], [Lop3]>;
def : PTXRule<"lop3 and|or", [Lop3Predicate]>;
def : Instruction<"dp2a|dp4a", ["lo hi u32 s32"], [DotProduct]>;
def : Instruction<"fns", ["b32"], [FindNthBit]>;
def : Instruction<"bmsk|szext", ["clamp wrap b32 u32 s32"], [BitMasks]>;
def : Instruction<"clmad", ["lo hi u64"], [CarrylessMultiply]>;
def : PTXRule<"add|sub|mad|addc|subc|madc cc u64|s64", [Carry64]>;

def : PTXRule<"add|min|max u16x2|s16x2", [PackedInt16]>;
def : PTXRule<"sub u16x2|s16x2", [PackedInt16Sub]>;
def : PTXRule<"min|max relu", [PackedInt16]>;
def : PTXRule<"add|sub|min|max|neg u8x4|s8x4", [PackedInt8]>;
def : PTXRule<"add sat u16x2|s16x2|u32", [PackedInt8]>;

def : Instruction<"vadd|vsub|vabsdiff|vmin|vmax|vshl|vshr|vmad|vset",
  ["u32 s32 sat add min max clamp wrap po shr7 shr15 eq ne lt le gt ge"]>;
def : Instruction<"vadd2|vsub2|vavrg2|vabsdiff2|vmin2|vmax2|vset2|" #
                  "vadd4|vsub4|vavrg4|vabsdiff4|vmin4|vmax4|vset4",
  ["u32 s32 sat add eq ne lt le gt ge"], [VideoSIMD]>;

// Single and double precision.
def : Instruction<"add|sub|mul|mad|div",
  ["$Integers $Floats $Roundings ftz sat"]>;
def : PTXWords<"mul|mad", ["hi lo wide"]>;
def : Instruction<"fma", ["$Floats $Roundings ftz sat"]>;
def : Instruction<"abs|neg|min|max", ["$Integers $Floats ftz"]>;
def : Instruction<"rcp|sqrt|rsqrt|sin|cos|lg2|ex2", ["$Floats approx ftz"]>;
def : Instruction<"tanh", ["approx f32 $F16s"], [Tanh]>;
def : Instruction<"copysign", ["$Floats"]>;
def : Instruction<"testp",
  ["$Floats finite infinite number notanumber normal subnormal"]>;
def : PTXRule<"rsqrt ftz f64", [RsqrtApproxFtzF64]>;
def : PTXRule<"min|max NaN", [MinMaxNaN]>;
def : PTXRule<"min|max xorsign abs", [MinMaxXorSign]>;
def : PTXRule<"min|max f32 args=4", [MinMax3]>;
def : PTXRule<"add|sub|mul|fma f32x2", [PackedF32]>;

def : PTXRule<"rsqrt|sin|cos|lg2|ex2 !approx", [ImplicitApproximation]>;
def : PTXRule<"div|rcp|sqrt $Floats !approx|full|$Roundings",
              [ImplicitApproximation]>;
def : PTXRule<"mad $Floats !$Roundings", [ImplicitRounding]>;

// Half precision.
def : PTXRule<"add|sub|mul|fma $F16s", [F16Arithmetic]>;
def : PTXRule<"neg $F16s", [F16Neg]>;
def : PTXRule<"abs $F16s", [F16Abs]>;
def : PTXRule<"min|max $F16s", [F16MinMax]>;
def : PTXRule<"ex2 $F16s", [F16Ex2]>;
def : PTXRule<"fma relu", [FmaRelu]>;
def : PTXRule<"fma oob", [FmaOutOfBounds]>;
def : PTXRule<"fma|neg|abs|min|max $BF16s", [BF16]>;
def : PTXRule<"add|sub|mul|ex2|tanh $BF16s", [BF16Arithmetic]>;

// Mixed and narrow precision.
def : PTXRule<"add|sub|fma f32 f16|bf16", [MixedPrecision]>;
def : PTXRule<"add|sub|mul|fma f32x2 f16x2|bf16x2", [PackedMixedPrecision]>;
def : PTXRule<"mul f16x2 bf16x2", [PackedMixedPrecision]>;
def : PTXRule<"add|sub|mul|fma e4m3x4|e5m2x4", [PackedNarrowArithmetic]>;
def : PTXWords<"add|sub|mul|fma",
  ["satfinite e3m2x4 e2m3x4 e2m1x4 e2m1p4x4 ue8m0x4"]>;

// Comparison and selection.
def : Instruction<"set|setp",
  ["$Scalars ftz and or xor eq ne lt le gt ge lo ls hi hs",
   "equ neu ltu leu gtu geu num nan"]>;
def : Instruction<"selp|slct", ["$Scalars ftz"]>;
def : PTXRule<"set|setp $F16s", [F16Arithmetic]>;
def : PTXRule<"set $Integers..$F16s", [F16SetInteger]>;
def : PTXRule<"set|setp $BF16s", [BF16Arithmetic]>;
def : PTXRule<"set u8x4|s8x4|u16x2|s16x2", [PackedIntCompare]>;
