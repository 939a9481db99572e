//===- Hook.h - The shim, as llc and clang call it --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_PLUGIN_HOOK_H
#define NVPTXARCHPLUGIN_PLUGIN_HOOK_H

#include "llvm/Support/CodeGen.h"
#include "llvm/Support/raw_ostream.h"

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace nvptx_arch::plugin {

/// Returns whether it generated the code in place of \p HostMachine.
bool beforeCodeGen(llvm::Module &M, llvm::TargetMachine &HostMachine,
                   llvm::CodeGenFileType Kind, llvm::raw_pwrite_stream &OS);

} // namespace nvptx_arch::plugin

#endif // NVPTXARCHPLUGIN_PLUGIN_HOOK_H
