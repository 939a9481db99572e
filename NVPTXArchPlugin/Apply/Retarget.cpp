//===- Retarget.cpp - Checks and retargets modules ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVPTXArch/Retarget.h"
#include "Apply/Layout.h"
#include "Apply/Rewrite.h"
#include "Subtarget/Errors.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace nvptx_arch;

bool nvptx_arch::isForNVPTX(const Module &M) {
  return M.getTargetTriple().empty() || Triple(M.getTargetTriple()).isNVPTX();
}

Error nvptx_arch::makeForeignError(const Module &M) {
  return makeError("the module is for " +
                   quote(Triple(M.getTargetTriple()).str()) + ", not NVPTX");
}

LLCContext nvptx_arch::getLLCContext(const Module &M) {
  LLCContext Context;
  Context.LacksTriple = M.getTargetTriple().empty();
  Context.HasShortPointers = hasShortPointers(M.getDataLayout());
  return Context;
}

Result nvptx_arch::decide(const Module &M, const Needs &Required,
                          const Options &Limits, Host Caller,
                          const DeclaredTarget *Replacement) {
  DeclaredTarget Declared = Replacement ? *Replacement : getDeclaredTarget(M);
  Result Start;
  Start.LLC = getLLCContext(M);
  const Backend &LLVM = getLinkedBackend();
  Result Decision = judge({Limits, Declared, Required, &LLVM}, Caller, Start);
  if (Caller != Host::Verifier || !Decision || Required.Folds.empty())
    return Decision;

  // Without the rewrite, less of the guarded code is removed.
  Needs Unfolded = analyzeModule(M, GuardFolding::ByLLVM);
  Result AsWritten = judge({Limits, Declared, Unfolded, &LLVM}, Caller, Start);
  if (!AsWritten) {
    AsWritten.Suggested = Decision.Chosen;
    AsWritten.GPUName = Decision.GPUName;
    AsWritten.LLC = Decision.LLC;
    AsWritten.Diagnostics.back().Notes = {
        "__CUDA_ARCH guards this code, but LLVM compiles it all the same; "
        "retargeting removes it"};
  }
  return AsWritten;
}

Result nvptx_arch::chooseTarget(const Options &Limits) {
  return judge({Limits, DeclaredTarget(), Needs(), &getLinkedBackend()},
               Host::Rewriter);
}

Result nvptx_arch::check(const Module &M, const Options &Limits) {
  if (!isForNVPTX(M))
    return {};
  return decide(M, analyzeModule(M), Limits, Host::Verifier);
}

Result nvptx_arch::retarget(Module &M, const Options &Limits) {
  if (!isForNVPTX(M))
    return {};
  Needs Required = analyzeModule(M);
  Result Decision = decide(M, Required, Limits, Host::Rewriter);
  rewrite(M, Required, Decision);
  return Decision;
}
