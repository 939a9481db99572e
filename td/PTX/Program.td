//===- Program.td - Control flow and special registers --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def : Instruction<"bra|call|ret", ["uni"]>;
def : Instruction<"exit|trap|brkpt">;
def : Instruction<"pmevent", ["mask"]>;
def : Instruction<"brx.idx", ["uni"], [IndexedBranch]>;
def : Instruction<"alloca|stacksave|stackrestore", ["u32 u64"], [DynamicStack]>;

// The scanner takes a name of one or two letters and a number, like %pm3, to
// need nothing.
def : PTXRule<"%tid|%ntid|%ctaid|%nctaid|%laneid|%warpid|%nwarpid|%smid|%nsmid|" #
              "%gridid|%clock|%clock64", []>;
foreach Order = ["eq", "le", "lt", "ge", "gt"] in
def : PTXRule<"%lanemask_" # Order, []>;
foreach Index = 0...31 in
def : PTXRule<"%envreg" # Index, []>;
foreach Index = 0...7 in
def : PTXRule<"%pm" # Index # "_64", [Counters64]>;
def : PTXRule<"%clock_hi", [ClockHigh]>;
def : PTXRule<"%globaltimer|%globaltimer_lo|%globaltimer_hi", [GlobalTimer]>;
def : PTXRule<"%total_smem_size|%dynamic_smem_size", [SharedSizeRegisters]>;
def : PTXRule<"%aggr_smem_size", [AggregateSharedSize]>;
foreach Part = ["begin", "end", "cap", "0", "1"] in
def : PTXRule<"%reserved_smem_offset_" # Part, [ReservedShared]>;
def : PTXRule<"%is_explicit_cluster|%clusterid|%nclusterid|%cluster_ctaid|" #
              "%cluster_nctaid|%cluster_ctarank|%cluster_nctarank", [Clusters]>;
def : PTXRule<"%current_graph_exec", [CurrentGraph]>;
def : PTXRule<"%perctamemoryoffset|%perctamemorysize", [PerCTAMemory]>;
