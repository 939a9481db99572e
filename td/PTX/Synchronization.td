//===- Synchronization.td - Warps, barriers and fences --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Warps.
def : Instruction<"shfl", ["up down bfly idx b32"], [Shuffle]>;
def : Instruction<"vote", ["all any uni ballot pred b32"]>;
def : PTXRule<"shfl|vote sync", [WarpSync]>;
def : PTXRule<"shfl|vote !sync", [Unsynchronized, LockstepWarps]>;
def : Instruction<"activemask", ["b32"], [ActiveMask]>;
def : Instruction<"match", ["any all sync b32 b64"], [Match]>;
def : Instruction<"redux", ["sync add min max and or xor b32 u32 s32"], [Redux]>;
def : PTXRule<"redux f32|abs|NaN", [ReduxF32]>;
def : Instruction<"elect", ["sync"], [Elect]>;
def : Instruction<"nanosleep", ["u32"], [NanoSleep]>;

// Blocks, clusters and grids.
def : Instruction<"bar|barrier", ["sync arrive red popc and or u32 pred"]>;
def : Instruction<"barrier", ["aligned wait"], [WarpSync]>;
def : PTXRule<"bar.warp", [WarpSync]>;
def : PTXRule<"bar|barrier cta", [BarrierCTA]>;
def : PTXRule<"barrier.cluster", [Clusters]>;
def : PTXRule<"barrier.cluster release|relaxed|acquire", [ClusterBarrierOrder]>;
def : Instruction<"griddepcontrol", ["launch_dependents wait"], [GridDependency]>;
def : Instruction<"setmaxnreg", ["inc dec sync aligned u32"], [SetMaxNReg]>;
def : Instruction<"clusterlaunchcontrol",
  ["try_cancel async shared::cta mbarrier::complete_tx::bytes b128",
   "query_cancel is_canceled pred v4 b32 get_first_ctaid",
   "get_first_ctaid::x get_first_ctaid::y get_first_ctaid::z"],
  [LaunchControl]>;
def : PTXRule<"clusterlaunchcontrol multicast::cluster::all", [LaunchControlMulticast]>;

// Fences.
def : Instruction<"membar", ["cta gl sys alias"]>;
def : PTXRule<"membar proxy", [MembarProxy]>;
def : Instruction<"fence", ["$Scopes sc acq_rel global shared::cta shared::cluster"],
                  [MemoryOrder]>;
def : PTXRule<"fence proxy", [FenceProxy]>;
def : PTXRule<"fence async|mbarrier_init", [FenceAsync]>;
def : PTXRule<"fence tensormap::generic", [TensorMapProxy]>;
def : PTXRule<"fence acquire|release !proxy|mbarrier_init", [FenceAcquireRelease]>;
def : PTXRule<"fence async::generic|sync_restrict::shared::cta|" #
              "sync_restrict::shared::cluster", [FenceOneWay]>;
def : PTXRule<"fence proxy.alias acquire|release", [FenceAliasOneWay]>;
def : PTXRule<"fence sync_restrict::shared::cluster::read", [FenceAliasOneWay]>;

// mbarrier objects.
def : Instruction<"mbarrier", ["init inval test_wait pending_count shared b64"],
                  [MBarrier]>;
def : PTXRule<"mbarrier parity", [MBarrierParity]>;
def : PTXRule<"mbarrier.arrive arg0=sink", [MBarrierSink]>;
def : PTXRule<"mbarrier.try_wait", [MBarrierTryWait]>;
def : PTXRule<"mbarrier.arrive|arrive_drop !noComplete args=3", [MBarrierCount]>;
def : PTXRule<"mbarrier cta|cluster|acquire|release", [MBarrierScope]>;
def : PTXRule<"mbarrier expect_tx|complete_tx|shared::cluster", [MBarrierTransactions]>;
def : PTXRule<"mbarrier.arrive|arrive_drop|test_wait|try_wait relaxed", [MBarrierRelaxed]>;
def : PTXRule<"mbarrier check_layout|layout::v0|layout::v1|" #
              "phase_type::primary|phase_type::conditional", [MBarrierLayout]>;
