//===- AsyncCopy.td - Asynchronous copies and tensor maps -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def : Instruction<"cp.async",
  ["ca cg shared global commit_group wait_group wait_all mbarrier arrive noinc"],
  [CpAsync]>;
def : PTXRule<"cp.async ca|cg arg3=pred", [CpAsyncIgnoreSource]>;

def : Instruction<"st|red.async", ["mbarrier::complete_tx::bytes"], [StoreAsync]>;
def : PTXRule<"st|red.async release|mmio|global", [StoreAsyncRelease]>;
def : PTXRule<"st|red.async gpu|sys", [StoreAsyncScope]>;
def : PTXRule<"st.async b128", [StoreAsync128]>;

// The destination's state space comes before the source's.
def : PTXRule<"cp async.bulk", [BulkCopy]>;
def : PTXWords<"cp|multimem",
  ["$Scalars $F16s $BF16s $Reductions reduce shared::cta bulk_group"]>;
def : PTXWords<"cp",
  ["$Dimensions shared::cluster mbarrier::complete_tx::bytes multicast::cluster",
   "read prefetch L2 tensor tile im2col im2col_no_offs"]>;
def : PTXRule<"multimem.cp async.bulk", [MultimemBulk]>;
def : PTXRule<"cp.async.bulk shared::cta..global", [BulkCopyToCTA]>;
def : PTXRule<"cp|multimem cp_mask", [BulkCopyMask]>;
def : PTXRule<"cp ignore_oob", [BulkCopyIgnoreBounds]>;
def : PTXRule<"cp|multimem bulk weak|relaxed|b128|cluster|$Scopes", [BulkCopyOrdered]>;
def : PTXRule<"cp relaxed shared::cluster..global", [BulkCopyOrderedRemote]>;

def : PTXRule<"cp tile::gather4|im2col::w", [TensorGather]>;
def : PTXRule<"cp tile::gather4|im2col::w !shared::cta", [TensorCopyModes]>;
def : PTXRule<"cp tile::scatter4|im2col::w::128|cta_group::1|cta_group::2",
              [TensorCopyModes]>;

def : PTXRule<"cp|mbarrier|tcgen05 multicast::cluster::16b", [Multicast16]>;
def : PTXRule<"cp|mbarrier|tcgen05 multicast::cluster::32b", [BulkCopyRubin]>;
def : PTXRule<"cp im2col_no_offs::w|override::global_address|override::global_dim|" #
              "override::global_dim_stride|mbarrier::report::disabled|" #
              "mbarrier::report::validity::*|$L2Priorities", [BulkCopyRubin]>;
def : Instruction<"applypriority.async.bulk",
  ["$Dimensions bulk_group tensor tile tile::gather4 im2col im2col::w im2col::w::128",
   "override::global_address override::global_dim override::global_dim_stride"],
  [BulkCopyRubin]>;

def : Instruction<"tensormap.cp_fenceproxy",
  ["$Scopes cluster global shared::cta tensormap::generic release sync aligned"],
  [TensorMapProxy]>;
def : Instruction<"tensormap.replace",
  ["tile b1024 b32 b64 global_address rank box_dim global_dim global_stride",
   "element_stride interleave_layout fill_mode"],
  [TensorMapReplace]>;
def : PTXRule<"tensormap swizzle_atomicity", [TensorMapAtomicity]>;
def : PTXRule<"tensormap elemtype arg1=13|arg1=14|arg1=15", [TensorMapNarrowTypes]>;
def : PTXRule<"tensormap swizzle_mode arg1=4", [TensorMapSwizzle96]>;
