//===- Backend.cpp - LLVM's back end, without a process for each case -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Starting llc costs twenty times what a small module does, and most cases of
// the sweep abort it. This program holds none of the product.
//
// With --describe it prints the processors, features and NVVM intrinsics of the
// linked LLVM. Otherwise it answers each line [cpu, features, level, module]
// with one line: the PTX, or an error that starts with '!'. All lines are JSON.

#include "llvm-c/Core.h"
#include "llvm-c/Target.h"
#include "llvm-c/TargetMachine.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Target/TargetMachine.h"
#include <iostream>
#include <unistd.h>

using namespace llvm;

static LLVMTargetMachineRef createMachine(StringRef Triple, StringRef CPU,
                                          StringRef Features, int64_t Level) {
  return LLVMCreateTargetMachine(
      LLVMGetTargetFromName(Triple.split('-').first.str().c_str()),
      Triple.str().c_str(), CPU.str().c_str(), Features.str().c_str(),
      LLVMCodeGenOptLevel(Level), LLVMRelocDefault, LLVMCodeModelDefault);
}

/// Stand-ins for the types that \p ID is overloaded on, numbered from 1000.
static std::vector<LLVMTypeRef> getSlots(LLVMContext &Context,
                                         Intrinsic::ID ID) {
  using Descriptor = Intrinsic::IITDescriptor;
  SmallVector<Descriptor> Descriptors;
  Intrinsic::getIntrinsicInfoTableEntries(ID, Descriptors);
  std::vector<LLVMTypeRef> Slots;
  for (Descriptor Each : Descriptors) {
    if (Each.Kind != Descriptor::Argument ||
        Each.getArgumentNumber() != Slots.size())
      continue;
    Descriptor::ArgKind Kind = Each.getArgumentKind();
    unsigned Mark = 1000 + Slots.size();
    LLVMContextRef Ref = wrap(&Context);
    Slots.push_back(Kind == Descriptor::AK_AnyPointer
                        ? LLVMPointerTypeInContext(Ref, Mark)
                    : Kind == Descriptor::AK_AnyFloat
                        ? LLVMVectorType(LLVMFloatTypeInContext(Ref), Mark)
                        : LLVMIntTypeInContext(Ref, Mark));
  }
  return Slots;
}

static json::Value describe() {
  json::Object Intrinsics;
  for (Intrinsic::ID ID = 1; ID < Intrinsic::num_intrinsics; ++ID) {
    if (!Intrinsic::getBaseName(ID).starts_with("llvm.nvvm."))
      continue;
    LLVMContext Context;
    Module M("", Context);
    std::vector<LLVMTypeRef> Slots = getSlots(Context, ID);
    std::string Declaration;
    raw_string_ostream(Declaration) << *unwrap(
        LLVMGetIntrinsicDeclaration(wrap(&M), ID, Slots.data(), Slots.size()));
    Intrinsics[Intrinsic::getBaseName(ID)] = Declaration;
  }

  LLVMTargetMachineRef Machine = createMachine("nvptx64", "", "", 0);
  const MCSubtargetInfo &Info =
      *reinterpret_cast<TargetMachine *>(Machine)->getMCSubtargetInfo();
  json::Array Processors, Features;
  for (const SubtargetSubTypeKV &Each : Info.getAllProcessorDescriptions())
    Processors.push_back(Each.Key);
  for (const SubtargetFeatureKV &Each : Info.getAllProcessorFeatures())
    Features.push_back(Each.Key);
  LLVMDisposeTargetMachine(Machine);
  return json::Object{{"version", LLVM_VERSION_STRING},
                      {"llc", LLC_PATH},
                      {"processors", std::move(Processors)},
                      {"features", std::move(Features)},
                      {"intrinsics", std::move(Intrinsics)}};
}

/// Leaves the compilation, and leaks what it holds.
[[noreturn]] static void abandon(void *Answer, const Twine &Message) {
  *static_cast<std::string *>(Answer) = ("!" + Message).str();
  sys::Process::Exit(1);
}

static void onDiagnostic(LLVMDiagnosticInfoRef Info, void *Answer) {
  if (LLVMGetDiagInfoSeverity(Info) == LLVMDSError)
    abandon(Answer, LLVMGetDiagInfoDescription(Info));
}

static void compile(const json::Array &Request, std::string &Answer) {
  LLVMContext Context;
  LLVMContextSetDiagnosticHandler(wrap(&Context), onDiagnostic, &Answer);
  SMDiagnostic Error;
  std::unique_ptr<Module> M =
      parseAssemblyString(*Request[3].getAsString(), Error, Context);
  std::string Fault = Error.getMessage().str();
  raw_string_ostream FaultStream(Fault);
  if (!M || verifyModule(*M, &FaultStream))
    abandon(&Answer, "invalid IR: " + Fault);

  LLVMTargetMachineRef Machine =
      createMachine(LLVMGetTarget(wrap(M.get())), *Request[0].getAsString(),
                    *Request[1].getAsString(), *Request[2].getAsInteger());
  char *Message = nullptr;
  LLVMMemoryBufferRef Output = nullptr;
  if (LLVMTargetMachineEmitToMemoryBuffer(Machine, wrap(M.get()),
                                          LLVMAssemblyFile, &Message, &Output))
    abandon(&Answer, Message);
  Answer.assign(LLVMGetBufferStart(Output), LLVMGetBufferSize(Output));
  LLVMDisposeMemoryBuffer(Output);
  LLVMDisposeTargetMachine(Machine);
}

int main(int Count, char **Arguments) {
  LLVMInitializeNVPTXTargetInfo();
  LLVMInitializeNVPTXTarget();
  LLVMInitializeNVPTXTargetMC();
  LLVMInitializeNVPTXAsmPrinter();
  if (Count == 2 && StringRef(Arguments[1]) == "--describe") {
    outs() << describe() << '\n';
    return 0;
  }

  std::string Answer;
  install_fatal_error_handler(
      [](void *Answer, const char *Reason, bool) { abandon(Answer, Reason); },
      &Answer);
  CrashRecoveryContext::Enable();
  std::ios::sync_with_stdio(false);
  for (std::string Line; std::getline(std::cin, Line);) {
    // The back end loops for ever on some modules.
    constexpr unsigned MostSeconds = 10;
    alarm(MostSeconds);
    Answer.clear();
    json::Value Request = cantFail(json::parse(Line));
    CrashRecoveryContext().RunSafely(
        [&] { compile(*Request.getAsArray(), Answer); });
    alarm(0);
    // After a signal, nothing in this process can be trusted.
    if (Answer.empty())
      _exit(1);
    outs() << json::Value(Answer) << '\n';
    outs().flush();
  }
}
