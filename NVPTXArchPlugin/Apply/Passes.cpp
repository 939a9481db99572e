//===- Passes.cpp - The analysis and the pass -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVPTXArch/Passes.h"
#include "Apply/Rewrite.h"

using namespace llvm;
using namespace nvptx_arch;

AnalysisKey NeedsAnalysis::Key;

const Needs &NeedsAnalysis::get(Module &M, ModuleAnalysisManager &MAM) {
  MAM.registerPass([] { return NeedsAnalysis(); });
  return MAM.getResult<NeedsAnalysis>(M);
}

PreservedAnalyses RetargetPass::run(Module &M, ModuleAnalysisManager &MAM) {
  Result Outcome;
  bool HasChanged = false;
  if (isForNVPTX(M)) {
    const Needs &Required = NeedsAnalysis::get(M, MAM);
    Outcome = decide(M, Required, Limits, Host::Rewriter);
    HasChanged = rewrite(M, Required, Outcome);
  }
  OnResult(std::move(Outcome));
  return HasChanged ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
