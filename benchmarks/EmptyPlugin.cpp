//===- EmptyPlugin.cpp - What loading any plugin costs --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat.h"
#include NVPTX_ARCH_PASS_PLUGIN_HEADER

extern "C" __attribute__((visibility("default"))) llvm::PassPluginLibraryInfo
llvmGetPassPluginInfo() { // NOLINT(readability-identifier-naming)
  return {LLVM_PLUGIN_API_VERSION, "Empty", "0", [](llvm::PassBuilder &) {}};
}
