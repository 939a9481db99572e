//===- Releases.td - The LLVM that brought each NVVM intrinsic ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// These let a refusal name the cure. An intrinsic that the linked LLVM does not
// know is refused with or without them.

def : NVVMRule<"activemask|exit|nanosleep", [LLVM19]>;
def : NVVMRule<"read.ptx.sreg.globaltimer", [LLVM19]>;
def : NVVMRule<"rsqrt.approx.ftz.d", [LLVM19]>;

def : NVVMRule<"elect|flo|fshl|fshr|griddepcontrol|idp2a|idp4a|wgmma|$FP8x2", [LLVM20]>;
def : NVVMRule<"cp.async.bulk !group", [LLVM20]>;
def : NVVMRule<"div.full", [LLVM20]>;
def : NVVMRule<"ff|f16x2.to", [LLVM20]>;
def : NVVMRule<"f2tf32 rn|rz|satfinite", [LLVM20]>;
def : NVVMRule<"fence.proxy", [LLVM20]>;

def : NVVMRule<"applypriority|discard|prefetch|prefetchu|bmsk|sext|zext|pm|st|" #
               "clusterlaunchcontrol|tcgen05|bf16x2|ue8m0x2|$FP6And4x2", [LLVM21]>;
def : NVVMRule<"barrier.cta", [LLVM21]>;
def : NVVMRule<"cp bytemask", [LLVM21]>;
def : NVVMRule<"ff.to !$FP8x2", [LLVM21]>;
def : NVVMRule<"ldmatrix !m8n8", [LLVM21]>;
def : NVVMRule<"prmt b4e|ecl|ecr|f4e|rc8|rc16", [LLVM21]>;
def : NVVMRule<"redux fmin|fmax", [LLVM21]>;

def : NVVMRule<"f2f16|f32x4|stmatrix|tensormap", [LLVM22]>;
def : NVVMRule<"tanh.approx", [Tanh, LLVM22]>; // In libdevice; LLVM 22 upgrades it.
def : NVVMRule<"add|fma sat.f", [LLVM22]>;
def : NVVMRule<"barrier.cta.red", [LLVM22]>;
def : NVVMRule<"cp global.to.shared.cta", [LLVM22]>;
def : NVVMRule<"cp.async.bulk.tensor cta|w|gather4|scatter4", [LLVM22]>;
def : NVVMRule<"f2bf16|ff2bf16x2|ff2f16x2 satfinite|rs", [LLVM22]>;
def : NVVMRule<"fence !sc|tensormap_generic", [LLVM22]>;
def : NVVMRule<"mbarrier scope", [LLVM22]>;
def : NVVMRule<"mma sp|block|kind|$FP8s", [LLVM22]>;
def : NVVMRule<"mma f64 !m8n8k4", [LLVM22]>;
def : NVVMRule<"prefetch.tensormap", [LLVM22]>;
def : NVVMRule<"read aggr_smem_size|dynamic_smem_size|total_smem_size|lo", [LLVM22]>;
def : NVVMRule<"tcgen05.mma", [LLVM22]>;

// What LLVM 21 selects for fewer processors than PTX allows.
def : NVVMRule<"setmaxnreg|bf16x2|ue8m0x2|$FP6And4x2", [ArchFormIn21]>;
def : NVVMRule<"ff.to !$FP8x2", [ArchFormIn21]>;
def : NVVMRule<"clusterlaunchcontrol multicast", [ArchFormIn21]>;
def : NVVMRule<"ldmatrix !m8n8", [ArchFormIn21]>;
def : NVVMRule<"redux fmin|fmax", [FirstBlackwellIn21]>;
def : NVVMRule<"tcgen05.alloc|dealloc|relinq|commit|cp|fence|shift|wait",
               [FirstBlackwellIn21]>;

// What LLVM 22 selects by family.
def : NVVMRule<"tcgen05|tensormap|setmaxnreg|bf16x2|ue8m0x2|$FP6And4x2", [ThorByItsName]>;
def : NVVMRule<"ff.to !$FP8x2", [ThorByItsName]>;
def : NVVMRule<"clusterlaunchcontrol multicast", [ThorByItsName]>;
def : NVVMRule<"ldmatrix|stmatrix !m8n8", [ThorByItsName]>;
def : NVVMRule<"cp.async.bulk.tensor gather4|scatter4|w", [ThorByItsName]>;
