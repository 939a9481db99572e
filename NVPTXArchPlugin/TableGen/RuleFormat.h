//===- RuleFormat.h - Shared by the rule emitter and matcher ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_TABLEGEN_RULEFORMAT_H
#define NVPTXARCHPLUGIN_TABLEGEN_RULEFORMAT_H

namespace nvptx_arch {

enum TermFlags : unsigned {
  TermIsAnchored = 1,
  TermIsNegated = 2,
  TermIsFact = 4,
  /// With TermIsFact. So many instructions have one that it is asked apart.
  TermIsAddress = 8,
};

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_TABLEGEN_RULEFORMAT_H
