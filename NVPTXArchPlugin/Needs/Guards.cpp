//===- Guards.cpp - Which code __CUDA_ARCH reflection leads to ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Needs/Guards.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace nvptx_arch;

using Pieces = Guards::Pieces;

static void addPiece(Pieces &All, ConstantInt *Value, ProcessorSet Where) {
  if (Where.empty())
    return;
  for (Guards::Piece &Existing : All)
    if (Existing.Value == Value) {
      Existing.Where |= Where;
      return;
    }
  All.push_back({Value, Where});
}

namespace nvptx_arch {

/// Propagates values and reachability through one function, in one pass.
class GuardEvaluator {
public:
  GuardEvaluator(Guards &Result, const Function &F, GuardFolding Folding)
      : Result(Result), F(F),
        // The back end sees through memory and run-time conditions only where
        // it optimizes.
        IsDeep(Folding == GuardFolding::ByRewrite || !F.hasOptNone()) {}

  void run();

private:
  /// The processors that are left out have a value unknown until run time.
  Pieces lookUp(const Value *V) const {
    if (const auto *Constant = dyn_cast<ConstantInt>(V))
      return {{const_cast<ConstantInt *>(Constant), ProcessorSet::all()}};
    return Result.Known.lookup(V);
  }
  Pieces evaluate(const Instruction &I);
  Pieces evaluateOperation(const Instruction &I) const;
  Pieces evaluatePhi(const PHINode &Phi) const;
  const Value *getOnlyStoredValue(const LoadInst &Load);
  void followEdges(const BasicBlock &Block);

  Guards &Result;
  const Function &F;
  bool IsDeep;
  bool IsIrreducible = false;
  SmallPtrSet<const BasicBlock *, 16> Visited;
  DenseMap<std::pair<const BasicBlock *, const BasicBlock *>, ProcessorSet>
      Edges;
  DenseMap<const AllocaInst *, const Value *> StoredValues;
};

} // namespace nvptx_arch

const Value *GuardEvaluator::getOnlyStoredValue(const LoadInst &Load) {
  const auto *Slot = dyn_cast<AllocaInst>(Load.getPointerOperand());
  if (!Slot || !Load.isSimple())
    return nullptr;
  auto [It, IsNew] = StoredValues.try_emplace(Slot, nullptr);
  if (!IsNew)
    return It->second;

  // A load that precedes the only store is undefined, so may have its value.
  const Value *Stored = nullptr;
  for (const User *U : Slot->users()) {
    if (isa<LoadInst>(U) || cast<Instruction>(U)->isLifetimeStartOrEnd())
      continue;
    const auto *Store = dyn_cast<StoreInst>(U);
    if (!Store || Stored || Store->getValueOperand() == Slot)
      return nullptr;
    Stored = Store->getValueOperand();
  }
  return It->second = Stored;
}

Pieces GuardEvaluator::evaluateOperation(const Instruction &I) const {
  struct Case {
    SmallVector<Value *, 3> Operands;
    ProcessorSet Where;
  };
  SmallVector<Case, 4> Cases = {{{}, ProcessorSet::all()}};
  for (Value *Operand : I.operands()) {
    Pieces Values = lookUp(Operand);
    SmallVector<Case, 4> Extended;
    for (const Case &Each : Cases) {
      auto Extend = [&](Value *V, ProcessorSet Where) {
        if (Where.empty())
          return;
        Extended.push_back({Each.Operands, Where});
        Extended.back().Operands.push_back(V);
      };
      ProcessorSet Unknown = Each.Where;
      for (Guards::Piece P : Values) {
        Extend(P.Value, Each.Where & P.Where);
        Unknown = Unknown - P.Where;
      }
      if (IsDeep)
        Extend(Operand, Unknown);
    }
    Cases = std::move(Extended);
  }

  Pieces Values;
  SimplifyQuery Query(F.getParent()->getDataLayout());
  for (const Case &Each : Cases)
    if (auto *Folded =
            dyn_cast_or_null<ConstantInt>(simplifyInstructionWithOperands(
                const_cast<Instruction *>(&I), Each.Operands, Query)))
      addPiece(Values, Folded, Each.Where);
  return Values;
}

Pieces GuardEvaluator::evaluatePhi(const PHINode &Phi) const {
  Pieces Incoming;
  ProcessorSet Unknown;
  for (auto [From, V] : zip(Phi.blocks(), Phi.incoming_values())) {
    if (!Visited.contains(From))
      return {};
    ProcessorSet Taken = Edges.lookup({From, Phi.getParent()}), Left = Taken;
    for (Guards::Piece P : lookUp(V)) {
      addPiece(Incoming, P.Value, P.Where & Taken);
      Left = Left - P.Where;
    }
    Unknown |= Left;
  }

  ProcessorSet Seen;
  for (Guards::Piece P : Incoming) {
    Unknown |= Seen & P.Where;
    Seen |= P.Where;
  }
  Pieces Agreed;
  for (Guards::Piece P : Incoming)
    addPiece(Agreed, P.Value, P.Where - Unknown);
  return Agreed;
}

Pieces GuardEvaluator::evaluate(const Instruction &I) {
  if (!I.getType()->isIntegerTy())
    return {};
  if (const auto *Phi = dyn_cast<PHINode>(&I))
    return IsDeep ? evaluatePhi(*Phi) : Pieces();
  if (const auto *Load = dyn_cast<LoadInst>(&I)) {
    const Value *Stored = IsDeep ? getOnlyStoredValue(*Load) : nullptr;
    return Stored && Stored->getType() == I.getType()
               ? Result.Known.lookup(Stored)
               : Pieces();
  }
  if (none_of(I.operands(),
              [&](const Value *V) { return Result.Known.count(V); }))
    return {};
  // Nearly every guard is this.
  const auto *Compare = dyn_cast<ICmpInst>(&I);
  if (const auto *Bound =
          Compare ? dyn_cast<ConstantInt>(I.getOperand(1)) : nullptr) {
    ProcessorSet ByAnswer[2];
    for (Guards::Piece P : Result.Known.find(I.getOperand(0))->second)
      ByAnswer[ICmpInst::compare(P.Value->getValue(), Bound->getValue(),
                                 Compare->getPredicate())] |= P.Where;
    Pieces Answers;
    for (bool Answer : {false, true})
      addPiece(Answers, ConstantInt::getBool(I.getContext(), Answer),
               ByAnswer[Answer]);
    return Answers;
  }
  if (isa<BinaryOperator, CmpInst, CastInst, SelectInst, FreezeInst>(I))
    return evaluateOperation(I);
  return {};
}

void GuardEvaluator::followEdges(const BasicBlock &Block) {
  auto Follow = [&](const BasicBlock *To, ProcessorSet Where) {
    Edges[{&Block, To}] |= Where;
    ProcessorSet &Reached = Result.Reach[To];
    IsIrreducible |= Visited.contains(To) && !Reached.includes(Where);
    Reached |= Where;
  };

  const Instruction *Last = Block.getTerminator();
  const auto *Branch = dyn_cast<BranchInst>(Last);
  const auto *Switch = dyn_cast<SwitchInst>(Last);
  const Value *Condition = Switch ? Switch->getCondition()
                           : Branch && Branch->isConditional()
                               ? Branch->getCondition()
                               : nullptr;
  ProcessorSet Undecided = Result.Reach.lookup(&Block);
  for (Guards::Piece P : Result.Known.lookup(Condition)) {
    Follow(Switch ? Switch->findCaseValue(P.Value)->getCaseSuccessor()
                  : Branch->getSuccessor(P.Value->isZero()),
           Undecided & P.Where);
    Undecided = Undecided - P.Where;
  }
  for (const BasicBlock *To : successors(&Block))
    Follow(To, Undecided);
}

void GuardEvaluator::run() {
  size_t KnownBefore = Result.Known.size();
  Result.Reach[&F.getEntryBlock()] = ProcessorSet::all();
  for (const BasicBlock *Block :
       ReversePostOrderTraversal<const Function *>(&F)) {
    for (const Instruction &I : *Block)
      if (Pieces Values = evaluate(I); !Values.empty())
        Result.Known.insert({&I, std::move(Values)});
    Visited.insert(Block);
    followEdges(*Block);
  }

  // One pass is not enough for a loop with two entries: count all of its code.
  if (!IsIrreducible) {
    Result.Guarded.insert(&F);
    return;
  }
  while (Result.Known.size() > KnownBefore)
    Result.Known.pop_back();
}

/// The string that a call asks about, if it has the form that LLVM can fold.
static std::optional<StringRef> getQuestion(const CallInst &Call) {
  if (Call.arg_size() != 1 || !Call.getType()->isIntegerTy())
    return std::nullopt;
  const auto *Global =
      dyn_cast<GlobalVariable>(Call.getArgOperand(0)->stripPointerCasts());
  if (!Global || !Global->hasInitializer())
    return std::nullopt;
  const auto *Text = dyn_cast<ConstantDataSequential>(Global->getInitializer());
  if (!Text || !Text->isString())
    return std::nullopt;
  auto [Question, Rest] = Text->getAsString().split('\0');
  if (Question.size() + 1 != Text->getNumElements())
    return std::nullopt;
  return Question;
}

static Pieces getSMIDs(IntegerType &Type) {
  Pieces IDs;
  for (Processor P : ProcessorSet::all())
    addPiece(IDs,
             ConstantInt::get(
                 Type.getContext(),
                 APInt(32, P.getSMID()).zextOrTrunc(Type.getBitWidth())),
             {P});
  return IDs;
}

Guards::Guards(const Module &M, GuardFolding Folding) {
  SetVector<const Function *> Askers;
  Pieces IDs;
  for (StringRef Name :
       {"__nvvm_reflect", "__nvvm_reflect_ocl", "llvm.nvvm.reflect"}) {
    const Function *Reflect = M.getFunction(Name);
    if (!Reflect)
      continue;
    if (!Reflect->isDeclaration()) {
      Malformed.push_back(Reflect);
      continue;
    }
    for (const Use &U : Reflect->uses()) {
      const auto *Call = dyn_cast<CallInst>(U.getUser());
      std::optional<StringRef> Question =
          Call && Call->isCallee(&U) ? getQuestion(*Call) : std::nullopt;
      if (!Question)
        Malformed.push_back(U.getUser());
      if (Question != "__CUDA_ARCH")
        continue;
      if (IDs.empty() || IDs.front().Value->getType() != Call->getType())
        IDs = getSMIDs(*cast<IntegerType>(Call->getType()));
      Known.insert({Call, IDs});
      Askers.insert(Call->getFunction());
    }
  }
  for (const Function *F : Askers)
    GuardEvaluator(*this, *F, Folding).run();
}

std::vector<Fold> Guards::getFolds() const {
  std::vector<Fold> Folds;
  for (const auto &[Folded, Values] : Known)
    for (Piece Each : Values)
      Folds.push_back({Folded, Each.Value, Each.Where});
  return Folds;
}

ProcessorSet Guards::getReach(const BasicBlock &Block) const {
  return isGuarded(*Block.getParent()) ? Reach.lookup(&Block)
                                       : ProcessorSet::all();
}
