//===- Plugin.cpp - The passes that a host can name or run ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Apply/Rewrite.h"
#include "Compat.h"
#include "NVPTXArch/Passes.h"
#include "Plugin/Hook.h"
#include "Plugin/Host.h"
#include "Report/Answers.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include NVPTX_ARCH_PASS_PLUGIN_HEADER

using namespace llvm;
using namespace nvptx_arch;
using namespace nvptx_arch::plugin;

namespace {

/// What the passes of one PassBuilder know of each other.
struct Pipeline {
  bool HasNamedPass = false;
  /// opt has split a pass's parameters at a comma.
  bool IsInsideParameters = false;
  /// Of the named pass that ran last.
  std::optional<Options> NamedLimits;
};

enum class Task { Rewrite, Verify, Print, RunAutomatically, ReportComma };

class NVPTXArchPass : public PassInfoMixin<NVPTXArchPass> {
public:
  NVPTXArchPass(Task Job, std::shared_ptr<Pipeline> Shared,
                StringRef Parameters, bool HasHook = compat::HasCodeGenHook)
      : Job(Job), Shared(std::move(Shared)), Parameters(Parameters),
        HasHook(HasHook) {}

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }

private:
  Host getHost() const;
  /// Returns whether the module changed, unless it failed.
  bool runOn(Module &M, ModuleAnalysisManager &MAM);

  Task Job;
  std::shared_ptr<Pipeline> Shared;
  std::string Parameters;
  bool HasHook;
};

} // namespace

Host NVPTXArchPass::getHost() const {
  Program Running = getProgram();
  if (Job == Task::Verify)
    return Host::Verifier;
  if (Running == Program::Clang)
    return HasHook ? Host::Clang : Host::ClangWithoutHook;
  if (Running == Program::Opt ||
      (Running == Program::Other && Job == Task::Rewrite))
    return Host::Rewriter;
  return Host::CodeGenerator;
}

bool NVPTXArchPass::runOn(Module &M, ModuleAnalysisManager &MAM) {
  if (Job == Task::RunAutomatically && Shared->HasNamedPass) {
    // The named pass has the last word, but optimization may have added needs.
    if (!Shared->NamedLimits)
      return false;
    Result Outcome = decide(M, NeedsAnalysis::get(M, MAM), *Shared->NamedLimits,
                            Host::Verifier);
    keepOnlyErrors(Outcome);
    if (!Outcome)
      report(M, Outcome);
    return false;
  }

  std::optional<Options> Limits = readOptions(M, {}, Parameters);
  if (!Limits)
    return false;
  const Needs &Required = NeedsAnalysis::get(M, MAM);
  if (Job == Task::Print) {
    DeclaredTarget Declared = getDeclaredTarget(M);
    Request Asked = {*Limits, Declared, Required, &getLinkedBackend()};
    Survey Found = survey(Asked);
    printSurvey(Found, Required, errs());
    judgeUnlimited(Asked, Found).print(errs());
    return false;
  }

  Result Decision = decide(M, Required, *Limits, getHost());
  report(M, Decision);
  if (Job != Task::RunAutomatically && Decision) {
    Limits->Arch = Decision.Chosen->Arch;
    Limits->PTX = Decision.Chosen->PTX;
    Limits->WantsLowestArch = false;
    Shared->NamedLimits = std::move(Limits);
  }
  return Job != Task::Verify && rewrite(M, Required, Decision);
}

PreservedAnalyses NVPTXArchPass::run(Module &M, ModuleAnalysisManager &MAM) {
  // A module with no triple is ours only if we were asked for by name.
  bool IsOurs = isForNVPTX(M) &&
                (Job != Task::RunAutomatically || !M.getTargetTriple().empty());
  if (Job == Task::ReportComma)
    reportError(M, "'" + Parameters +
                       "' is cut off: a comma ends a pass in a pipeline, so "
                       "separate GPUs with '+' and options with ';'");
  else if (hasFailed(M) || !IsOurs || (!runOn(M, MAM) && !hasFailed(M)))
    return PreservedAnalyses::all();
  if (hasFailed(M))
    MAM.clear();
  return PreservedAnalyses::none();
}

static bool parsePass(StringRef Text, ModulePassManager &Passes,
                      const std::shared_ptr<Pipeline> &Shared) {
  auto [Name, Parameters] = Text.split('<');
  if (Shared->IsInsideParameters && !Text.contains('<')) {
    Shared->IsInsideParameters = !Text.ends_with(">");
    return true;
  }

  Task Job = Task::Print;
  if (Name == PassName)
    Job = Task::Rewrite;
  else if (Name == "nvptx-arch-verify")
    Job = Task::Verify;
  else if (Text != "print<nvptx-arch>")
    return false;

  Shared->HasNamedPass |= Job != Task::Print;
  Shared->IsInsideParameters = Text != Name && !Parameters.consume_back(">");
  if (Shared->IsInsideParameters)
    Passes.addPass(NVPTXArchPass(Task::ReportComma, Shared, Text));
  else
    Passes.addPass(
        NVPTXArchPass(Job, Shared, Job == Task::Print ? "" : Parameters));
  return true;
}

static void registerCallbacks(PassBuilder &Builder) {
  auto Shared = std::make_shared<Pipeline>();
  Builder.registerPipelineParsingCallback(
      [Shared](StringRef Text, ModulePassManager &Passes,
               ArrayRef<PassBuilder::PipelineElement>) {
        return parsePass(Text, Passes, Shared);
      });
  // Newer releases say whether a linker, which has no hook, generates the code.
  Builder.registerOptimizerLastEPCallback(
      [Shared](ModulePassManager &Passes, OptimizationLevel, auto... Phase) {
        Passes.addPass(
            NVPTXArchPass(Task::RunAutomatically, Shared, "",
                          compat::HasCodeGenHook &&
                              ((Phase == ThinOrFullLTOPhase::None) && ...)));
      });
  Builder.registerFullLinkTimeOptimizationLastEPCallback(
      [Shared](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(NVPTXArchPass(Task::RunAutomatically, Shared, "",
                                     /*HasHook=*/false));
      });
}

extern "C" LLVM_ATTRIBUTE_WEAK
    __attribute__((visibility("default"))) PassPluginLibraryInfo
    llvmGetPassPluginInfo() {
  PassPluginLibraryInfo Info = {LLVM_PLUGIN_API_VERSION, "NVPTXArchPlugin",
                                NVPTX_ARCH_VERSION, registerCallbacks};
  compat::setCodeGenHook(Info, beforeCodeGen);
  // Every host refuses a plugin of version 0.
  if (!isLLVMCompatible())
    Info.APIVersion = 0;
  return Info;
}
