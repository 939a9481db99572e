//===- Hook.cpp - The shim, as llc and clang call it ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plugin/Hook.h"
#include "Apply/Rewrite.h"
#include "Apply/Shim.h"
#include "Plugin/Host.h"
#include "Subtarget/Errors.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace nvptx_arch;

/// In llc, -mcpu is a pin.
static std::optional<Options> readWithPin(Module &M, StringRef CPU) {
  if (CPU.empty())
    return plugin::readOptions(M);
  std::optional<Options> Limits = plugin::readOptions(M, {{"arch", CPU}});
  if (!Limits ||
      (Limits->Arch && Limits->Arch == DeclaredTarget::parse(CPU, "").Arch))
    return Limits;
  plugin::reportError(M, quote("-mcpu=" + CPU) +
                             " and the option 'arch' pin different processors");
  return std::nullopt;
}

bool plugin::beforeCodeGen(Module &M, TargetMachine &HostMachine,
                           CodeGenFileType Kind, raw_pwrite_stream &OS) {
  if (!HostMachine.getTargetTriple().isNVPTX() || hasFailed(M))
    return false;
  bool IsClang = getProgram() == Program::Clang;
  StringRef CPU = HostMachine.getTargetCPU();
  std::optional<Options> Limits = readWithPin(M, IsClang ? "" : CPU);
  if (!Limits)
    return false;

  DeclaredTarget OfHost =
      DeclaredTarget::parse(CPU, HostMachine.getTargetFeatureString());
  DeclaredTarget Declared = getDeclaredTarget(M);
  if (OfHost.PTX)
    Declared.PTX = OfHost.PTX;
  if (OfHost.Arch && (IsClang || !Declared.Arch))
    Declared.Arch = OfHost.Arch;

  Needs Required = analyzeModule(M);
  Result Decision = decide(M, Required, *Limits,
                           IsClang ? Host::Clang : Host::Rewriter, &Declared);
  // In clang the pass has run already.
  if (IsClang)
    keepOnlyErrors(Decision);
  if (!IsClang || !Decision)
    report(M, Decision);
  if (!Decision)
    return false;

  rewrite(M, Required, Decision);
  Target Chosen = *Decision.Chosen;
  if (Decision.LLC.KnowsTarget && CPU == Chosen.Arch.getName() &&
      OfHost.PTX.value_or(Chosen.Arch.getDefaultPTX()) == Chosen.PTX)
    return false;
  if (Error Failure =
          emitCode(M, Chosen, {HostMachine.getOptLevel(), &HostMachine.Options},
                   Kind, OS))
    reportError(M, toString(std::move(Failure)));
  return !hasFailed(M);
}
