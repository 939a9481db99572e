//===- NeedsBuilder.cpp - Collects needs, one for each cause --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Needs/NeedsBuilder.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"

using namespace llvm;
using namespace nvptx_arch;

NeedsBuilder::Cause NeedsBuilder::getCause(const RuleMatch &Match,
                                           const Twine &What,
                                           bool IsGenerated) {
  if (!Match.IsCovered)
    return getCause(ArrayRef<Capability>(), What, IsGenerated);
  if (Match.Capabilities.empty())
    return {};
  return getCause(Match.Capabilities, What, IsGenerated);
}

NeedsBuilder::Cause NeedsBuilder::getCause(ArrayRef<Capability> Capabilities,
                                           const Twine &What,
                                           bool IsGenerated) {
  SmallString<128> Key;
  What.toVector(Key);
  size_t WhatSize = Key.size();
  // One description may have several answers, by its operands.
  Key.push_back(IsGenerated);
  Key.append(reinterpret_cast<const char *>(Capabilities.begin()),
             reinterpret_cast<const char *>(Capabilities.end()));

  auto [It, IsNew] = CauseIndices.try_emplace(Key, Causes.size());
  if (IsNew) {
    Need &Pattern = Causes.emplace_back().Pattern;
    Pattern.What = Key.substr(0, WhatSize);
    Pattern.Capabilities.assign(Capabilities.begin(), Capabilities.end());
    Pattern.IsGenerated = IsGenerated;
  }
  Cause Found;
  Found.Index = It->second;
  return Found;
}

static void countUse(Need &Used, const Place &At) {
  if (!Used.Uses++)
    Used.First = At;
  if (At.Routine != Place::NoRoutine &&
      (Used.Routines.empty() || Used.Routines.back() != At.Routine))
    Used.Routines.push_back(At.Routine);
}

void NeedsBuilder::record(unsigned Index, const Place &At) {
  if (At.Where.empty())
    return;
  KnownCause &Known = Causes[Index];
  for (unsigned Instance : Known.Instances)
    if (Result.All[Instance].First.Where == At.Where)
      return countUse(Result.All[Instance], At);
  Known.Instances.push_back(Result.All.size());
  countUse(Result.All.emplace_back(Known.Pattern), At);
}

Need &NeedsBuilder::add(Capability Needed, const Twine &What, const Place &At) {
  Need &New = Result.All.emplace_back();
  New.What = What.str();
  New.Capabilities = {Needed};
  countUse(New, At);
  return New;
}

unsigned NeedsBuilder::addRoutine(StringRef Name, bool IsKernel,
                                  Place Definition) {
  Definition.Routine = Result.Routines.size();
  Result.Routines.push_back({Name, IsKernel, Definition, {}});
  return Definition.Routine;
}

void NeedsBuilder::addCall(unsigned Caller, unsigned Callee,
                           ProcessorSet Where) {
  std::vector<Edge> &Callees = Result.Routines[Caller].Callees;
  if (!Callees.empty() && Callees.back().To == Callee)
    Callees.back().Where |= Where;
  else
    Callees.push_back({Callee, Where});
}
