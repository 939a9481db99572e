//===- Rewrite.h - The steps that the front ends share ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_APPLY_REWRITE_H
#define NVPTXARCHPLUGIN_APPLY_REWRITE_H

#include "Report/Verdict.h"

namespace nvptx_arch {

/// Also true of a module with no triple.
bool isForNVPTX(const llvm::Module &M);
/// Says that \p M is for another target.
llvm::Error makeForeignError(const llvm::Module &M);

LLCContext getLLCContext(const llvm::Module &M);

/// Judges \p M by the linked LLVM. \p Declared replaces what \p M declares.
Result decide(const llvm::Module &M, const Needs &Required,
              const Options &Limits, Host Caller,
              const DeclaredTarget *Declared = nullptr);

/// Applies \p Decision, if it chose a target. Returns whether \p M changed,
/// which makes \p Required stale.
bool rewrite(llvm::Module &M, const Needs &Required, Result &Decision);

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_APPLY_REWRITE_H
