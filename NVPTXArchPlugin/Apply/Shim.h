//===- Shim.h - Code generation that obeys the chosen target ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_APPLY_SHIM_H
#define NVPTXARCHPLUGIN_APPLY_SHIM_H

#include "NVPTXArch/Compile.h"

namespace llvm {
class raw_pwrite_stream;
} // namespace llvm

namespace nvptx_arch {

/// Generates code for \p M, which has been rewritten for \p T.
llvm::Error emitCode(llvm::Module &M, Target T, CodeGenSettings Settings,
                     llvm::CodeGenFileType Kind, llvm::raw_pwrite_stream &OS);

/// As compile(), for an NVPTX module that has been verified.
Result compileVerified(llvm::Module &M, const Options &Limits,
                       CodeGenSettings Settings);

/// Writes \p Text with \p T in place of its slices \p Version and \p Arch.
void writeWithHeader(llvm::StringRef Text, llvm::StringRef Version,
                     llvm::StringRef Arch, Target T, llvm::raw_ostream &OS);

/// The faults that LLVM's verifier finds in \p M. Sets \p HasBadDebugInfo in
/// place of failing for those in debug information, if it is given.
llvm::Error verify(const llvm::Module &M, bool *HasBadDebugInfo = nullptr);

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_APPLY_SHIM_H
