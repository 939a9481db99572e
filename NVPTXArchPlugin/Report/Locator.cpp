//===- Locator.cpp - Where in the source a need arises --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Locator.h"
#include "Needs/CallGraph.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Function.h"

using namespace llvm;
using namespace nvptx_arch;

static void locateInSource(const DILocation *At, Diagnostic &Shown) {
  // Merged instructions have line 0.
  while (!At->getLine() && At->getInlinedAt())
    At = At->getInlinedAt();
  const DISubprogram *Holder = At->getScope()->getSubprogram();
  Shown.File = At->getFilename();
  Shown.Line = At->getLine() ? At->getLine() : Holder->getLine();
  Shown.Column = At->getColumn();
  if (!At->getInlinedAt())
    return;

  StringRef Mangled = Holder->getLinkageName();
  Shown.Function =
      getReadableName(Mangled.empty() ? Holder->getName() : Mangled);
  while (At->getInlinedAt())
    At = At->getInlinedAt();
  Shown.Notes.push_back(("inlined at " + At->getFilename() + ":" +
                         Twine(At->getLine()) + ":" + Twine(At->getColumn()))
                            .str());
}

void Locator::locate(const Need &Cause, Diagnostic &Shown) {
  const Place &At = Cause.First;
  Shown.File = Required.SourceName;
  Shown.Line = At.Line;
  Shown.Uses = Cause.Uses;
  Shown.Origin = At.At;
  if (At.Routine != Place::NoRoutine) {
    if (Kernels.empty())
      Kernels = findReachingKernels(Required.Routines);
    Shown.Function = getReadableName(Required.Routines[At.Routine].Name);
    if (unsigned Kernel = Kernels[At.Routine]; Kernel != Place::NoRoutine)
      Shown.Kernel = getReadableName(Required.Routines[Kernel].Name);
  }

  const auto *I = dyn_cast_or_null<Instruction>(At.At);
  if (I && I->getDebugLoc())
    return locateInSource(I->getDebugLoc(), Shown);
  const Function *F = I ? I->getFunction() : dyn_cast_or_null<Function>(At.At);
  if (const DISubprogram *Holder = F ? F->getSubprogram() : nullptr) {
    Shown.File = Holder->getFilename();
    Shown.Line = Holder->getLine();
  }
}
