//===- Resolve.cpp - The choice, with its reasons -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVPTXArch/Resolve.h"
#include "Resolve/Problem.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace nvptx_arch;

/// What rules out the halves of the declared target that were not kept.
static std::vector<Conflict> explainChange(const Problem &Posed,
                                           Target Chosen) {
  const Request &Asked = Posed.getRequest();
  std::optional<Processor> Arch = Asked.Declared.Arch;
  std::optional<PTXVersion> PTX = Asked.Declared.PTX;
  bool KeepsArch = !Arch || *Arch == Chosen.Arch;
  if (KeepsArch && (!PTX || *PTX == Chosen.PTX))
    return {};

  SmallVector<Bound, 10> Bounds = {
      {Bound::DeclaredArch, {Arch.value_or(Chosen.Arch)}}};
  if (KeepsArch)
    Bounds.push_back({Bound::DeclaredPTX, ProcessorSet::all(), {*PTX}});
  Bounds.append(Posed.getBounds().begin(), Posed.getBounds().end());
  std::vector<Conflict> Reasons =
      findConflicts(Asked.LLVM, Bounds, Posed.getRequirements());
  if (!Reasons.empty() || !Asked.LLVM)
    return Reasons;
  Bounds.push_back({Bound::KnownToLLVM, Asked.LLVM->Processors,
                    KeepsArch ? Asked.LLVM->Versions : VersionSet::all()});
  return findConflicts(Asked.LLVM, Bounds, {});
}

static std::vector<Conflict> findShortfalls(const Problem &Posed,
                                            Target Chosen) {
  std::vector<Requirement> Lacking;
  for (const Requirement &Wish : Posed.getAdvice())
    if (!Posed.getSpace().getVersions(Chosen.Arch, Wish).contains(Chosen.PTX))
      Lacking.push_back(Wish);
  if (Lacking.empty())
    return {};
  SmallVector<Bound, 10> Bounds(Posed.getBounds());
  Bounds.push_back({Bound::DeclaredArch, {Chosen.Arch}});
  Bounds.push_back({Bound::DeclaredPTX, ProcessorSet::all(), {Chosen.PTX}});
  return findConflicts(Posed.getRequest().LLVM, Bounds, Lacking);
}

Resolution nvptx_arch::resolve(const Request &Asked) {
  Problem Posed(Asked);
  Resolution Found;
  Found.Devices.assign(Posed.getDevices().begin(), Posed.getDevices().end());
  Found.Chosen = Posed.choose();
  if (!Found.Chosen) {
    Found.Conflicts =
        findConflicts(Asked.LLVM, Posed.getBounds(), Posed.getRequirements());
    Found.Alternatives = findReach(Posed);
    return Found;
  }
  Found.GPUName = Posed.chooseGPUName(Found.Chosen->Arch);
  Found.Conflicts = explainChange(Posed, *Found.Chosen);
  Found.Shortfalls = findShortfalls(Posed, *Found.Chosen);
  return Found;
}

VersionSet nvptx_arch::getFittingVersions(const Request &Asked, Processor P) {
  Problem Posed(Asked);
  VersionSet Versions = Posed.getSpace().getVersions(P, Posed.getDistinct());
  return Asked.LLVM ? Versions & Asked.LLVM->getVersions(P) : Versions;
}
