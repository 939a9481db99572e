//===- Explainer.h - Conflicts in words -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_REPORT_EXPLAINER_H
#define NVPTXARCHPLUGIN_REPORT_EXPLAINER_H

#include "Report/Locator.h"
#include "llvm/ADT/StringMap.h"

namespace nvptx_arch {

class Explainer {
public:
  explicit Explainer(const Request &Asked)
      : Asked(Asked), Places(Asked.Required) {}

  /// Why nothing fits, or why the declared target does not.
  Diagnostic explainRefusal(const Conflict &Found);
  /// The same, as the reason for a change that has been made.
  Diagnostic explainChange(const Conflict &Found);
  Diagnostic explainShortfall(const Conflict &Found);
  Diagnostic explainUnchecked(const Need &Cause);

private:
  Diagnostic explainCode(const Conflict &Found, bool NamesDeclared);
  Diagnostic explainBounds(llvm::ArrayRef<Bound> Bounds) const;
  Diagnostic explainToolkit(const Bound &Toolkit, const Bound &Other) const;
  std::string describeBound(const Bound &Limit) const;
  std::string describeObstacles(const Conflict &Found,
                                bool NamesDeclared) const;

  const Request &Asked;
  Locator Places;
};

/// Keeps one diagnostic for each message, and counts the repeats.
class DiagnosticList {
public:
  explicit DiagnosticList(std::vector<Diagnostic> &All) : All(All) {}
  void add(Severity Level, Diagnostic New);

private:
  std::vector<Diagnostic> &All;
  llvm::StringMap<size_t> Indices;
};

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_REPORT_EXPLAINER_H
