//===- Shim.cpp - Code generation that obeys the chosen target ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Apply/Shim.h"
#include "Apply/Rewrite.h"
#include "Compat.h"
#include "Subtarget/Errors.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Target/TargetLoweringObjectFile.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace nvptx_arch;

void nvptx_arch::writeWithHeader(StringRef Text, StringRef Version,
                                 StringRef Arch, Target T, raw_ostream &OS) {
  OS << Text.take_front(Version.begin() - Text.begin()) << T.PTX.getName()
     << StringRef(Version.end(), Arch.begin() - Version.end())
     << T.Arch.getName() << Text.take_back(Text.end() - Arch.end());
}

/// The operand of a directive as LLVM prints it.
static StringRef findOperand(StringRef Text, StringRef Directive) {
  return Text.split(Directive).second.take_until(
      [](char Char) { return Char == ',' || Char == '\n'; });
}

Error nvptx_arch::emitCode(Module &M, Target T, CodeGenSettings Settings,
                           CodeGenFileType Kind, raw_pwrite_stream &OS) {
  Target StandIn = getLinkedBackend().getStandIn(T);
  std::unique_ptr<TargetMachine> Machine;
  if (Error Failure =
          createTargetMachine(StandIn, &M, Settings).moveInto(Machine))
    return Failure;
  M.setDataLayout(Machine->createDataLayout());

  SmallString<0> Text;
  raw_svector_ostream TextStream(Text);
  {
    legacy::PassManager Passes;
    Passes.add(new TargetLibraryInfoWrapperPass(Machine->getTargetTriple()));
    auto *Info = new MachineModuleInfoWrapperPass(
        static_cast<compat::CodeGenMachine *>(Machine.get()));
    if (Machine->addPassesToEmitFile(Passes, StandIn == T ? OS : TextStream,
                                     /*DwoOut=*/nullptr, Kind,
                                     /*DisableVerify=*/true, Info))
      return makeError("NVPTX cannot generate this type of file");
    Machine->getObjFileLowering()->Initialize(Info->getMMI().getContext(),
                                              *Machine);
    Passes.run(M);
  }

  // There is no header where LLVM was told to stop early.
  StringRef Version = findOperand(Text, "\n.version ");
  if (Version.empty())
    OS << Text;
  else
    writeWithHeader(Text, Version, findOperand(Text, "\n.target "), T, OS);
  return Error::success();
}

namespace {

/// LLVM's own handler prints, and exits on an error.
struct Collector : DiagnosticHandler {
  explicit Collector(Result &Out) : Out(Out) {}

  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    std::string Text;
    raw_string_ostream Stream(Text);
    DiagnosticPrinterRawOStream Printer(Stream);
    if (Info.getSeverity() != DS_Error && Info.getSeverity() != DS_Warning)
      return true;
    Info.print(Printer);
    Text = ("LLVM's back end: " + StringRef(Text).rtrim()).str();
    if (Info.getSeverity() == DS_Error)
      Out.addError(Text);
    else
      Out.Diagnostics.push_back({Severity::Warning, Text});
    return true;
  }

  Result &Out;
};

} // namespace

Result nvptx_arch::compileVerified(Module &M, const Options &Limits,
                                   CodeGenSettings Settings) {
  Result Outcome = retarget(M, Limits);
  if (!Outcome.Chosen) {
    if (Outcome)
      Outcome.addError(toString(makeForeignError(M)));
    return Outcome;
  }
  for (Diagnostic &Each : Outcome.Diagnostics)
    Each.Origin = nullptr;

  LLVMContext &Context = M.getContext();
  std::unique_ptr<DiagnosticHandler> HostHandler =
      Context.getDiagnosticHandler();
  Context.setDiagnosticHandler(std::make_unique<Collector>(Outcome));
  SmallString<0> Text;
  raw_svector_ostream Stream(Text);
  if (Error Failure = emitCode(M, *Outcome.Chosen, Settings,
                               CodeGenFileType::AssemblyFile, Stream))
    Outcome.addError(toString(std::move(Failure)));
  Context.setDiagnosticHandler(std::move(HostHandler));
  if (Outcome)
    Outcome.PTX = Text.str();
  return Outcome;
}

Error nvptx_arch::verify(const Module &M, bool *HasBadDebugInfo) {
  constexpr size_t MostShown = 2000;
  std::string Faults;
  raw_string_ostream Stream(Faults);
  if (!verifyModule(M, &Stream, HasBadDebugInfo))
    return Error::success();
  return makeError("the module is not valid IR: " +
                   StringRef(Faults).take_front(MostShown).rtrim());
}

Result nvptx_arch::compile(Module &M, const Options &Limits,
                           CodeGenSettings Settings) {
  Result Refused;
  if (Error Invalid = verify(M))
    Refused.addError(toString(std::move(Invalid)));
  return Refused ? compileVerified(M, Limits, Settings) : Refused;
}
