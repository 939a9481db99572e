//===- Memory.td - Loads, stores, atomics and caches ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Loads and stores.
def LoadNonCoherent : Since<"ld.global.nc", SM32>;
def MemoryOrder : Since<"memory orderings and fence", SM70, PTX60>;
def ClusterScope : Since<"cluster scope", SM90, PTX78>;
def MMIO : Since<"mmio accesses", SM70, PTX82>;
let IsBuiltin = true in
def Bits128 : Since<"the b128 type", SM70, PTX83>;
def Bits128SystemScope : Since<"b128 accesses at system scope", SM70, PTX84>;
def Access256 : Since<"256-bit loads and stores", SM100, PTX88>;
def StoreEightSmall : Capability<"st.v8 of 8 or 16 bits",
  [On<[SM10], firstCuda = CUDA129>], "pack the values into 32-bit registers">;
def VolatileLocal : Since<"volatile local accesses", SM20, PTX91>;
def LoadReadOnlyProxy : Since<"ld.proxy::readonly", SM90, PTX94>;
def StoreBulk : Since<"st.bulk", SM100, PTX86>;
def StoreBulkSize32 : Capability<"st.bulk with a 32-bit size",
  [On<[SM100], PTX90, firstCuda = CUDA131>], "pass the size in 64 bits">;

// State spaces.
def SharedCTA : Since<"the shared::cta spelling", SM20, PTX78>;
def SharedCluster : Since<"distributed shared memory", SM90, PTX78>;
def GenericParam : Since<"generic addresses of kernel parameters", SM70, PTX77>;
def ParamSubspace : Since<"param::entry and param::func", SM20, PTX83>;
def UnifiedAddress : Since<"unified addresses", SM90, PTX80>;

// One such address makes ptxas take the whole file for 32-bit code.
defvar WidenAddress = "pass a 64-bit address, or name its state space";
let BindsDevice = true, AwaitsRelease = true in
def NarrowAddress : Capability<"a generic or global address in 32 bits",
  Addresses32.Alternatives, WidenAddress>;
def NarrowBarrierAddress : Capability<"a generic mbarrier address in 32 bits",
  [On<[SM10], lastCuda = CUDA124>], WidenAddress>;

// Caches.
def EvictionPriority : Since<"eviction priorities", SM70, PTX74>;
def PrefetchSize : Since<"prefetch sizes", SM75, PTX74>;
def CachePolicy : Since<"L2 cache policies", SM80, PTX74>;
def PrefetchTensorMap : Since<"prefetch.tensormap", SM90, PTX80>;
def PrefetchValidAddress : Since<"prefetch.valid_addr", SM90, PTX94>;

// Atomics and reductions.
def Atomic64Logic : Since<"64-bit atomic and, or, xor, min and max", SM32>;
def AtomicScope : Since<"scoped atomics", SM60, PTX50>;
def AtomicAddF64 : Since<"atomic f64 add", SM60, PTX50>;
def AtomicAddF16x2 : Since<"atomic f16x2 add", SM60, PTX62>;
def Atomic16 : Since<"16-bit atomics", SM70, PTX63>;
def AtomicAddBF16 : Since<"atomic bf16 add", SM90, PTX78>;
def AtomicVector : Since<"vector atomics", SM90, PTX81>;
def Atomic128 : Since<"128-bit atomics", SM90, PTX83>;
def AtomicF32NoFlush : Since<"f32 atomics that keep subnormals", SM90, PTX94>;

// Memory of several devices.
def Multimem : Since<"multimem", SM90, PTX81>;
def MultimemAccumulateF32 : Since<"multimem with acc::f32", SM90, PTX82>;
def MultimemFP8 : Only<"multimem with FP8",
  [SM100f, SM101f, SM120a, SM121a], PTX86>;
def MultimemBulk : Since<"multimem bulk copies", SM90, PTX91>;
def MultimemAsync : Since<"multimem.st.async and multimem.red.async", SM100, PTX93>;
def Fabric : Since<"fabric operations", SM100, PTX93>;
def FabricNarrow : Only<"fabric reductions of FP8 or with an accumulator",
  AnyBlackwell, PTX93>;
def FabricExtended : Since<"fabric atomics and cache policies", SM100, PTX94>;
def FabricTensors : Only<"fabric operations on tensors", [SM107f], PTX94>;
