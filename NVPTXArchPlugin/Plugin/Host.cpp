//===- Host.cpp - The program that loaded the plugin ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plugin/Host.h"
#include "Options/Flags.h"
#include "llvm-c/Core.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <cstdio>

// Missing before LLVM 16.
#pragma weak LLVMGetVersion

using namespace llvm;
using namespace nvptx_arch;

plugin::Program plugin::getProgram() {
  static const Program Running = [] {
    std::string Path = sys::fs::getMainExecutable("", nullptr);
    StringRef Name = sys::path::filename(Path);
    if (Name.split('-').first == "opt")
      return Program::Opt;
    if (Name.contains("lld") || Name.contains("lto") || Name.contains("link"))
      return Program::Linker;
    return Name.contains("clang") ? Program::Clang : Program::Other;
  }();
  return Running;
}

bool plugin::isLLVMCompatible() {
  static const bool IsCompatible = [] {
    unsigned Major = 0;
    if (LLVMGetVersion)
      LLVMGetVersion(&Major, nullptr, nullptr);
    if (Major != LLVM_VERSION_MAJOR)
      fprintf(stderr,
              "error: NVPTXArchPlugin was built for LLVM %d, but this program "
              "has %s; use the tools of LLVM %d, or build the plugin again\n",
              LLVM_VERSION_MAJOR,
              Major ? ("LLVM " + std::to_string(Major)).c_str()
                    : "an older one",
              LLVM_VERSION_MAJOR);
    return Major == LLVM_VERSION_MAJOR;
  }();
  return IsCompatible;
}

// Registered on loading, before the host parses its command line, and never
// destroyed, like the host's own list of flags.
static const OptionFlags *const Flags =
    plugin::isLLVMCompatible()
        ? new OptionFlags("nvptx-arch-",
                          *new cl::OptionCategory("NVPTXArchPlugin options"))
        : nullptr;

std::optional<Options> plugin::readOptions(Module &M, ArrayRef<Setting> Implied,
                                           StringRef Parameters) {
  Expected<Options> Limits = Flags->read(Implied, Parameters);
  if (Limits)
    return std::move(*Limits);
  reportError(M, PassName + (": " + toString(Limits.takeError())));
  return std::nullopt;
}
