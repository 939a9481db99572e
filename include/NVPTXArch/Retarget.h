//===- Retarget.h - Checks and rewrites modules -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCH_RETARGET_H
#define NVPTXARCH_RETARGET_H

#include "NVPTXArch/Result.h"

namespace nvptx_arch {

/// What the LLVM in this process can generate.
const Backend &getLinkedBackend();

/// The best target for \p Limits, for a caller that has no module yet.
Result chooseTarget(const Options &Limits);

// A module must pass LLVM's verifier. One with no triple is taken to be for
// NVPTX; one for another target passes untouched, with nothing chosen.

/// Succeeds if the declared target fits as written.
Result check(const llvm::Module &M, const Options &Limits);

/// Gives \p M the target that fits. On failure \p M is untouched.
Result retarget(llvm::Module &M, const Options &Limits);

} // namespace nvptx_arch

#endif // NVPTXARCH_RETARGET_H
