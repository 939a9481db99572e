//===- Rewrite.cpp - Writes the chosen target into a module ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Apply/Rewrite.h"
#include "Compat.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace nvptx_arch;

static void foldGuards(const Needs &Required, Processor Arch) {
  SmallVector<Instruction *> Folded;
  SetVector<BasicBlock *> Decided;
  SetVector<Function *> Changed;
  for (const Fold &Each : Required.Folds) {
    if (!Each.Where.contains(Arch))
      continue;
    auto *I = cast<Instruction>(const_cast<Value *>(Each.Folded));
    for (User *U : I->users())
      if (isa<BranchInst, SwitchInst>(U))
        Decided.insert(cast<Instruction>(U)->getParent());
    I->replaceAllUsesWith(Each.Value);
    Folded.push_back(I);
    Changed.insert(I->getFunction());
  }
  for (Instruction *I : Folded)
    I->eraseFromParent();
  for (BasicBlock *Block : Decided)
    ConstantFoldTerminator(Block);
  for (Function *F : Changed)
    EliminateUnreachableBlocks(*F);
}

static void removeDeadRoutines(const Needs &Required, Processor Arch) {
  SmallVector<Function *> Dead;
  for (const Routine &Each : Required.Routines)
    if (Each.Definition.At && !Each.Definition.Where.contains(Arch))
      Dead.push_back(cast<Function>(const_cast<Value *>(Each.Definition.At)));
  for (Function *F : Dead) {
    F->deleteBody();
    F->setComdat(nullptr);
  }
  // A body that is never compiled may still call one.
  for (Function *F : Dead)
    if (F->use_empty())
      F->eraseFromParent();
}

static bool setAttributes(Module &M, Target Chosen) {
  LLVMContext &Context = M.getContext();
  AttrBuilder Both(Context);
  Both.addAttribute("target-cpu", Chosen.Arch.getName());
  Both.addAttribute("target-features", getFeatureString(Chosen));

  bool HasChanged = false;
  SmallDenseMap<AttributeList, AttributeList, 8> Replacements;
  for (Function &F : M) {
    AttributeList Old = F.getAttributes();
    if (F.isDeclaration() &&
        (F.isIntrinsic() ||
         !(Old.hasFnAttr("target-cpu") || Old.hasFnAttr("target-features"))))
      continue;
    AttributeList &New = Replacements[Old];
    if (New.isEmpty())
      New = all_of(Both.attrs(),
                   [&](Attribute Wanted) {
                     return Old.getFnAttr(Wanted.getKindAsString()) == Wanted;
                   })
                ? Old
                : Old.addFnAttributes(Context, Both);
    HasChanged |= New != Old;
    F.setAttributes(New);
  }
  return HasChanged;
}

bool nvptx_arch::rewrite(Module &M, const Needs &Required, Result &Decision) {
  if (!Decision.Chosen)
    return false;
  bool HasChanged = !Required.Folds.empty() || Decision.LLC.LacksTriple;
  if (!Required.Folds.empty()) {
    foldGuards(Required, Decision.Chosen->Arch);
    removeDeadRoutines(Required, Decision.Chosen->Arch);
    for (Diagnostic &Each : Decision.Diagnostics)
      Each.Origin = nullptr;
  }
  if (Decision.LLC.LacksTriple)
    M.setTargetTriple(compat::TripleArgument(DefaultTriple));
  Decision.LLC.LacksTriple = false;
  return setAttributes(M, *Decision.Chosen) || HasChanged;
}
