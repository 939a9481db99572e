//===- Verdict.h - A resolution as a result for some host -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_REPORT_VERDICT_H
#define NVPTXARCHPLUGIN_REPORT_VERDICT_H

#include "NVPTXArch/Result.h"

namespace nvptx_arch {

/// Sets which half of the declared target may change, and how a change that may
/// not be made is named.
enum class Host {
  Rewriter,
  Verifier,
  /// The processor is fixed.
  Clang,
  /// So is the version.
  ClangWithoutHook,
  /// Generates code next, for a target of its own.
  CodeGenerator,
};

/// Resolves and explains. \p Start may say what llc needs to know.
Result judge(const Request &Asked, Host Caller, Result Start = {});

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_REPORT_VERDICT_H
