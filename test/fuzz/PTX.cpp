//===- PTX.cpp - Fuzzes PTX text, as a file and as inline assembly --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fuzz.h"
#include "NVPTXArch/Source.h"
#include "NVPTXArch/Survey.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace nvptx_arch;

static void tryAsFile(const std::string &Text, const Options &Limits) {
  auto Code = expectedToOptional(Source::parse({Text, "fuzz"}));
  if (!Code)
    return;
  survey(cantFail(Code->getRequest(Limits)));
  Result Outcome = Code->retarget(Limits);
  if (!Outcome)
    return;
  auto Again = expectedToOptional(Source::parse({Outcome.PTX, "again"}));
  Options Pinned = Limits;
  Pinned.Arch = Outcome.Chosen->Arch;
  fuzz::require(Again && Again->check(Pinned), "retargeted PTX does not fit");
}

static void tryAsAssembly(StringRef Text, const Options &Limits) {
  LLVMContext Context;
  Module M("fuzz", Context);
  IRBuilder<> Builder(Context);
  auto *F = cast<Function>(
      M.getOrInsertFunction("f", Builder.getVoidTy(), Builder.getInt64Ty())
          .getCallee());
  Builder.SetInsertPoint(BasicBlock::Create(Context, "", F));
  auto *Type =
      FunctionType::get(Builder.getInt32Ty(),
                        {Builder.getInt64Ty(), Builder.getInt32Ty()}, false);
  Builder.CreateCall(InlineAsm::get(Type, Text, "=r,l,n", true),
                     {F->getArg(0), Builder.getInt32(4)});
  Builder.CreateRetVoid();
  check(M, Limits);
}

int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::string Text(Data, Data + Size);
  Options Limits = fuzz::getLimits(Size);
  tryAsAssembly(Text, Limits);
  tryAsFile(StringRef(Text).contains(".version")
                ? "//\n" + Text
                : ".version 9.0\n.target sm_100a\n.entry k() {\n" + Text +
                      "\n}\n",
            Limits);
  return 0;
}
