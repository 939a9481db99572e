//===- Kernels.cpp - Kernel attributes, in both spellings -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Needs/Kernels.h"
#include "Needs/Builtins.h"
#include "Needs/IR/Spelling.h"
#include "Needs/Limits.h"
#include "Subtarget/Errors.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace nvptx_arch;

KernelReader::KernelReader(const Module &M, NeedsBuilder &Builder)
    : Builder(Builder) {
  const NamedMDNode *All = M.getNamedMetadata("nvvm.annotations");
  if (!All)
    return;
  for (const MDNode *Node : All->operands()) {
    if (!Node->getNumOperands())
      continue;
    const auto *Symbol =
        mdconst::dyn_extract_or_null<GlobalValue>(Node->getOperand(0));
    for (unsigned Index = 1; Symbol && Index + 1 < Node->getNumOperands();
         Index += 2) {
      const auto *Key = dyn_cast_or_null<MDString>(Node->getOperand(Index));
      const auto *Value = mdconst::dyn_extract_or_null<ConstantInt>(
          Node->getOperand(Index + 1));
      if (!Key)
        continue;
      if (const auto *F = dyn_cast<Function>(Symbol))
        Annotations[F].push_back(
            {Key->getString(), Value ? Value->getLimitedValue() : 0});
      else if (Key->getString() == "managed")
        Builder.addUse(
            Spelling("variable.managed")
                .addSpace(Symbol->getAddressSpace())
                .getCause(Builder, [] { return "a managed variable"; }),
            {Place::NoRoutine, 0, Symbol});
    }
  }
}

ArrayRef<KernelReader::Annotation>
KernelReader::getAnnotations(const Function &F) const {
  auto It = Annotations.find(&F);
  return It == Annotations.end() ? ArrayRef<Annotation>() : It->second;
}

bool KernelReader::isKernel(const Function &F) const {
  return F.getCallingConv() == CallingConv::PTX_Kernel ||
         any_of(getAnnotations(F),
                [](Annotation A) { return A.Key == "kernel" && A.Value == 1; });
}

void KernelReader::read(const Function &Kernel, const Place &At,
                        const DataLayout &Layout) {
  noteKernelName(Builder.getResult(), Kernel.getName());
  readParameters(Kernel, At, Layout);
  readLaunchBounds(Kernel, At);
}

void KernelReader::readParameters(const Function &Kernel, const Place &At,
                                  const DataLayout &Layout) {
  bool HasGridConstant = any_of(getAnnotations(Kernel), [](Annotation A) {
    return A.Key == "grid_constant";
  });
  SmallVector<Storage, 16> Parameters;
  for (const Argument &Arg : Kernel.args()) {
    Type *Passed = Arg.getType();
    Align Alignment;
    if (Passed->isPointerTy() && Arg.hasByValAttr()) {
      Passed = Arg.getParamByValType();
      Alignment = Arg.getParamAlign().valueOrOne();
      HasGridConstant |= Kernel.getAttributes().hasParamAttr(
          Arg.getArgNo(), "nvvm.grid_constant");
    }
    if (Passed->isSized())
      Parameters.push_back(
          {Arg.getName(), Layout.getTypeAllocSize(Passed).getKnownMinValue(),
           std::max(Alignment, Layout.getABITypeAlign(Passed)).value()});
  }
  addParameterNeeds(Builder, At, Parameters);
  if (HasGridConstant)
    Builder.addUse(Builder.getCause({builtin::GridConstantKept,
                                     builtin::GridConstantLowered},
                                    "a 'grid_constant' parameter"),
                   At);
}

static LaunchBounds::Extents *getExtents(LaunchBounds &Bounds, StringRef Key) {
  return StringSwitch<LaunchBounds::Extents *>(Key)
      .Case("maxntid", &Bounds.MaxThreads)
      .Case("reqntid", &Bounds.RequiredThreads)
      .Case("cluster_dim", &Bounds.ClusterSize)
      .Default(nullptr);
}

static std::optional<uint64_t> *getScalar(LaunchBounds &Bounds, StringRef Key) {
  return StringSwitch<std::optional<uint64_t> *>(Key)
      .Case("maxclusterrank", &Bounds.MaxClusterRank)
      .Case("cluster_max_blocks", &Bounds.MaxClusterRank)
      .Case("maxnreg", &Bounds.MaxRegisters)
      .Case("minctasm", &Bounds.MinBlocks)
      .Default(nullptr);
}

/// Returns false if LLVM would refuse \p Text.
static bool parseAttribute(LaunchBounds &Bounds, StringRef Key,
                           StringRef Text) {
  if (std::optional<uint64_t> *Scalar = getScalar(Bounds, Key))
    return !Text.getAsInteger(0, Scalar->emplace(1));
  LaunchBounds::Extents &Extents = *getExtents(Bounds, Key);
  Extents.clear();
  // LLVM reads three numbers at most.
  for (StringRef Number; !Text.empty() && Extents.size() < 3;) {
    std::tie(Number, Text) = Text.split(',');
    if (Number.trim().getAsInteger(0, Extents.emplace_back(1)))
      return false;
  }
  return true;
}

void KernelReader::readLaunchBounds(const Function &Kernel, const Place &At) {
  auto Require = [&](Capability Needed, const Twine &What) {
    Builder.addUse(Builder.getCause(Needed, What), At);
  };

  LaunchBounds Bounds;
  for (auto [Key, Value] : getAnnotations(Kernel)) {
    if (std::optional<uint64_t> *Scalar = getScalar(Bounds, Key)) {
      *Scalar = Value;
      continue;
    }
    // maxntidx, but cluster_dim_x.
    size_t Axis =
        Key.empty() ? StringRef::npos : StringRef("xyz").find(Key.back());
    if (Axis == StringRef::npos)
      continue;
    if (LaunchBounds::Extents *Extents =
            getExtents(Bounds, Key.drop_back().rtrim('_'))) {
      Extents->resize(std::max(Extents->size(), Axis + 1), 1);
      (*Extents)[Axis] = Value;
    }
  }
  if (!Bounds.ClusterSize.empty())
    Require(builtin::LLVMClusterAnnotation, "the annotation 'cluster_dim'");

  for (Attribute Each : Kernel.getAttributes().getFnAttrs()) {
    StringRef Key = Each.isStringAttribute() ? Each.getKindAsString() : "";
    if (!Key.consume_front("nvvm."))
      continue;
    Capability Spelling = Key.contains("cluster")
                              ? builtin::LLVMClusterAttribute
                              : builtin::LLVMLaunchAttribute;
    if (Key == "blocksareclusters") {
      Bounds.BlocksAreClusters = true;
      Spelling = builtin::LLVMBlocksAsClusters;
    } else if (!getScalar(Bounds, Key) && !getExtents(Bounds, Key)) {
      continue;
    } else if (!parseAttribute(Bounds, Key, Each.getValueAsString())) {
      Require(builtin::ValidLaunchBounds,
              "'nvvm." + Key + "' of " + quote(Each.getValueAsString()));
    }
    Require(Spelling, "the attribute 'nvvm." + Key + "'");
  }

  // A first extent of 0 leaves the size to the launch.
  if (!Bounds.ClusterSize.empty() && !Bounds.ClusterSize.front()) {
    Bounds.ClusterSize.clear();
    Bounds.IsExplicitCluster = true;
  }
  addLaunchNeeds(Builder, At, Bounds);
}
