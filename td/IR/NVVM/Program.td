//===- Program.td - Special registers and the rest ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def : NVVMRule<"read.ptx.sreg", []>;
def : NVVMRule<"read.ptx.sreg.globaltimer", [GlobalTimer]>;
def : NVVMRule<"read.ptx.sreg.total_smem_size|dynamic_smem_size", [SharedSizeRegisters]>;
def : NVVMRule<"read.ptx.sreg.aggr_smem_size", [AggregateSharedSize]>;
def : NVVMRule<"read.ptx.sreg.cluster|clusterid|nclusterid", [Clusters]>;
def : NVVMRule<"is_explicit_cluster", [Clusters]>;

def : NVVMRule<"exit|reflect|compiler|pm", []>;
