//===- Memory.td - Loads, stores, atomics and caches ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def Spaces : WordSet<"const|global|local|param|shared">;
def L1Priorities : WordSet<
  "L1::evict_normal|L1::evict_unchanged|L1::evict_first|L1::evict_last|L1::no_allocate">;
def L2Priorities : WordSet<"L2::evict_normal|L2::evict_first|L2::evict_last">;
def PrefetchSizes : WordSet<"L2::64B|L2::128B|L2::256B">;

// Moves, loads and stores.
def : Instruction<"mov", ["$Scalars pred v2 v4"]>;
def : Instruction<"ld|ldu|st", ["$Scalars $Bytes $Spaces v2 v4"]>;
def : PTXWords<"ld", ["volatile ca cg cs lu cv"]>;
def : PTXWords<"st", ["volatile wb cg cs wt"]>;
def : PTXRule<"ld nc", [LoadNonCoherent]>;
def : PTXRule<"ld|st weak|relaxed|acquire|release|$Scopes", [MemoryOrder]>;
def : PTXRule<"ld|st mmio", [MMIO]>;
def : PTXRule<"mov|ld|ldu|st b128", [Bits128]>;
def : PTXRule<"ld|st|atom b128 sys", [Bits128SystemScope]>;
def : PTXRule<"ld v8", [Access256]>;
def : PTXRule<"st v8 b32|u32|s32|f32", [Access256]>;
def : PTXRule<"st v8 $Bytes|b16|u16|s16", [StoreEightSmall]>;
def : PTXRule<"ld|st v4 b64|u64|s64|f64", [Access256]>;
def : PTXRule<"ld|st $L2Priorities", [Access256]>;
def : PTXRule<"ld|st volatile local", [VolatileLocal]>;
def : PTXRule<"ld proxy::readonly", [LoadReadOnlyProxy]>;
def : PTXRule<"st.bulk", [StoreBulk]>;
def : PTXRule<"st.bulk arg1=reg32", [StoreBulkSize32]>;

// State spaces.
def : Instruction<"cvta|isspacep", ["$Spaces to u32 u64"]>;
def : PTXRule<"cvta|isspacep param|param::entry", [GenericParam]>;
def : PTXRule<"ld|st|cvta|isspacep|prefetch param::entry|param::func", [ParamSubspace]>;
def : PTXRule<"ld|st|atom|red|cvta|isspacep|cp|mbarrier|ldmatrix|wmma shared::cta !ca|cg",
              [SharedCTA]>;
def : PTXRule<"ld|st|atom|red|cvta|isspacep shared::cluster", [SharedCluster]>;
def : PTXRule<"ld|st|atom|red|fence|mbarrier cluster", [ClusterScope]>;
def : Instruction<"mapa|getctarank", ["shared::cluster u32 u64"], [Clusters]>;

def SharedSpaces : WordSet<"shared|shared::cta|shared::cluster">;
def : PTXRule<"ld|ldu|st|atom|red|prefetch|prefetchu|multimem address=reg32 " #
              "!$SharedSpaces|const|local|param|param::entry|param::func " #
              "!async|bulk|tensormap", [NarrowAddress]>;
def : PTXRule<"mbarrier address=reg32 !$SharedSpaces", [NarrowBarrierAddress]>;
def : PTXRule<"cvta u32", [NarrowAddress]>;

// Caches.
def : PTXRule<"ld|st $L1Priorities", [EvictionPriority]>;
def : PTXRule<"ld|cp $PrefetchSizes", [PrefetchSize]>;
def : PTXRule<"ld|cp L2::256B", [CachePolicy]>;
def : PTXRule<"ld|st|atom|red|cp L2::cache_hint", [CachePolicy]>;
def : Instruction<"prefetch|prefetchu", ["$Spaces L1 L2"]>;
def : PTXRule<"prefetch $L2Priorities", [CachePolicy]>;
def : PTXRule<"prefetch tensormap", [PrefetchTensorMap]>;
def : PTXRule<"prefetch valid_addr|L1::32B", [PrefetchValidAddress]>;
def : Instruction<"applypriority|discard", ["global L2 L2::evict_normal"],
                  [CachePolicy]>;
def : Instruction<"createpolicy",
  ["$L2Priorities L2::evict_unchanged range fractional cvt global L2 b64"],
  [CachePolicy]>;

// Atomics and reductions.
def : Instruction<"atom|red", ["$Scalars $Reductions global shared noftz"]>;
def : PTXWords<"atom", ["cas exch"]>;
def : PTXRule<"atom|red and|or|xor|min|max b64|u64|s64", [Atomic64Logic]>;
def : PTXRule<"atom|red $Scopes", [AtomicScope]>;
def : PTXRule<"atom|red relaxed|acquire|release|acq_rel", [MemoryOrder]>;
def : PTXRule<"atom|red f64", [AtomicAddF64]>;
def : PTXRule<"atom|red f16x2", [AtomicAddF16x2]>;
def : PTXRule<"atom|red f16|b16", [Atomic16]>;
def : PTXRule<"atom|red $BF16s", [AtomicAddBF16]>;
def : PTXRule<"atom|red v2|v4|v8", [AtomicVector]>;
def : PTXRule<"atom b128", [Atomic128]>;
def : PTXRule<"atom|red|cp|multimem noftz f32", [AtomicF32NoFlush]>;

// Memory of several devices.
def : Instruction<"multimem",
  ["$Scalars $Bytes $F16s $BF16s $Reductions $Scopes",
   "ld_reduce st red weak relaxed acquire release cluster global v2 v4 v8"],
  [Multimem]>;
def : PTXRule<"multimem.ld_reduce acc::f32", [MultimemAccumulateF32]>;
def : PTXRule<"multimem.ld_reduce acc::f16", [MultimemFP8]>;
def FP8Elements : WordSet<"e4m3|e4m3x2|e4m3x4|e5m2|e5m2x2|e5m2x4">;
def : PTXRule<"multimem $FP8Elements", [MultimemFP8]>;
def : PTXRule<"multimem.st|red.async", [MultimemAsync]>;
def : PTXWords<"multimem", ["mmio"]>;

def : Instruction<"fabric",
  ["$Scalars $F16s $BF16s $Reductions $Dimensions b128 cas exch",
   "try_get try_put try_red try_pullred submit wait async sync multimem",
   "shared::cta relaxed sys cp_mask counted::bytes mbarrier::report::fabric",
   "mbarrier::complete_tx::bytes mbarrier::complete_tx::16B",
   "op_restrict::fetching sync_restrict::reads"],
  [Fabric]>;
def : PTXRule<"fabric $FP8Elements|acc::f16|acc::f32", [FabricNarrow]>;
def : PTXRule<"fabric try_atom|L2::cache_hint", [FabricExtended]>;
def : PTXRule<"fabric tensor", [FabricTensors]>;
def : PTXRule<"createpolicy fabric", [FabricExtended]>;
def : PTXRule<"fence generic::fabric|fabric::generic|fabric::fabric", [Fabric]>;
