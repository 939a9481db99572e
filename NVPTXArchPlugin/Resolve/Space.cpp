//===- Space.cpp - The targets that some bounds leave ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Resolve/Space.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace nvptx_arch;

Bound nvptx_arch::makeToolkitBound(CudaRelease Release) {
  return {Bound::Toolkit, Release.getProcessors(),
          VersionSet::upTo(Release.getMaxPTX()), std::nullopt, Release};
}

Bound nvptx_arch::makeDeviceBound(Device GPU) {
  return {Bound::RunsOn, GPU.getRunnablePTX(), VersionSet::all(), GPU};
}

Space::Space(const Backend *LLVM, ArrayRef<Bound> Bounds) : Available(LLVM) {
  for (const Bound &Each : Bounds)
    add(Each);
}

void Space::add(const Bound &New) {
  Processors &= New.Processors;
  Versions &= New.Versions;
  if (New.Kind == Bound::Emittable)
    Generator = Available;
  else if (New.Kind == Bound::RunsOn)
    Devices.push_back(*New.GPU);
  else if (New.Kind == Bound::NewestToolkit)
    Releases.emplace_back();
  else if (New.Kind == Bound::Toolkit || New.Kind == Bound::DriverPTX)
    Releases.push_back({*New.Release});
}

Space Space::with(const Bound &New) const {
  Space Narrowed = *this;
  Narrowed.add(New);
  return Narrowed;
}

SmallVector<Toolchain, 2> Space::getJudges() const {
  unsigned LLVM = Generator ? Generator->Major : 0;
  SmallVector<Toolchain, 2> Judges;
  for (ReleaseSet Each : Releases)
    Judges.push_back({Each, LLVM});
  if (Judges.empty())
    Judges.push_back({ReleaseSet::all(), LLVM});
  return Judges;
}

VersionSet Space::getVersionsWith(Processor P, const Need &Cause,
                                  Capability Needed, Toolchain Tools) const {
  auto On = [&](Processor Each) {
    return Needed.getVersions(Each, Tools, Cause.Amount);
  };
  if (Needed.bindsDevice())
    for (Device GPU : Devices)
      if (all_of(GPU.getChip().getForms(),
                 [&](Processor Form) { return On(Form).empty(); }))
        return {};

  VersionSet Having = On(P);
  if (!Generator || !Cause.IsGenerated)
    return Having;
  // LLVM selects instructions for the stand-in.
  VersionSet Unknown = (Having & Versions) - Generator->getVersions(P);
  if (Unknown.empty())
    return Having;
  Processor StandIn = Generator->getStandIn(P);
  VersionSet Selected = StandIn == P ? Having : On(StandIn);
  // What holds from some version on holds for the stand-ins of later ones.
  VersionSet Known = Generator->getVersions(StandIn);
  if (Selected.includes(Known))
    return Having;
  return Having - Unknown.filter([&](PTXVersion V) {
    return !Selected.contains(Generator->getStandIn({StandIn, V}).PTX);
  });
}

VersionSet Space::getVersionsWith(Processor P,
                                  const Requirement &Wanted) const {
  VersionSet Left = Versions;
  for (Toolchain Tools : getJudges())
    for (Capability Needed : Wanted.Capabilities)
      Left &= getVersionsWith(P, *Wanted.Cause, Needed, Tools);
  return Left;
}

VersionSet Space::getVersions(Processor P, ArrayRef<Requirement> Code) const {
  if (!Processors.contains(P))
    return {};
  VersionSet Left = Versions & VersionSet::from(P.getMinPTX());
  for (const Requirement &Wanted : Code) {
    if (Left.empty())
      break;
    if (Wanted.Cause->First.Where.contains(P))
      Left &= getVersionsWith(P, Wanted);
  }
  return Left;
}

VersionSet Space::getVersionsIfReached(Processor P,
                                       const Requirement &Wanted) const {
  return getVersions(P, {}) & getVersionsWith(P, Wanted);
}

bool Space::satisfies(ArrayRef<Requirement> Code) const {
  return any_of(Processors,
                [&](Processor P) { return !getVersions(P, Code).empty(); });
}

uint64_t Space::getMaxAmount(Capability Limit) const {
  auto GetMost = [&](ProcessorSet Among, VersionSet With) {
    uint64_t Most = 0;
    for (Processor P : Among) {
      uint64_t Agreed = UINT64_MAX;
      for (Toolchain Tools : getJudges())
        Agreed = std::min(
            Agreed, Limit.getMaxAmount(
                        P, With & VersionSet::from(P.getMinPTX()), Tools));
      Most = std::max(Most, Agreed);
    }
    return Most;
  };
  uint64_t Most = GetMost(Processors, Versions);
  if (Limit.bindsDevice())
    for (Device GPU : Devices)
      Most =
          std::min(Most, GetMost(GPU.getChip().getForms(), VersionSet::all()));
  return Most;
}
