//===- CallGraph.h - Questions about which routine reaches what -*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_NEEDS_CALLGRAPH_H
#define NVPTXARCHPLUGIN_NEEDS_CALLGRAPH_H

#include "NVPTXArch/Needs.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SparseBitVector.h"

namespace nvptx_arch {

using ItemSet = llvm::SparseBitVector<>;

/// Adds to the items of each routine those of all that it reaches on any of
/// \p Processors.
void gatherFromCallees(llvm::ArrayRef<Routine> Routines,
                       ProcessorSet Processors,
                       llvm::MutableArrayRef<ItemSet> Items);

/// For each routine, a nearest kernel that reaches it, or Place::NoRoutine.
std::vector<unsigned> findReachingKernels(llvm::ArrayRef<Routine> Routines);

/// Refines \p Classes until each edge holds for all or none of each class.
void splitClasses(llvm::SmallVectorImpl<ProcessorSet> &Classes,
                  llvm::ArrayRef<Edge> Edges);

/// \p Name as its author wrote it.
std::string getReadableName(llvm::StringRef Name);

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_NEEDS_CALLGRAPH_H
