//===- Problem.cpp - A request as bounds and requirements -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Resolve/Problem.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace nvptx_arch;

Problem::Problem(const Request &Asked)
    : Asked(Asked), Devices(Asked.Limits.GPUs), Allowed(Asked.LLVM) {
  if (Devices.empty() && !Asked.Limits.Arch && !Asked.Limits.WantsLowestArch) {
    if (Asked.Declared.Arch)
      Devices.emplace_back(*Asked.Declared.Arch);
    else if (Asked.Declared.FutureDevice)
      Devices.push_back(*Asked.Declared.FutureDevice);
  }
  addBounds();
  for (const Bound &Each : Bounds)
    Allowed.add(Each);
  if (!Asked.Required.All.empty())
    sortNeeds();
}

void Problem::addBounds() {
  const Options &Limits = Asked.Limits;
  const ProcessorSet AnyProcessor = ProcessorSet::all();
  const VersionSet AnyVersion = VersionSet::all();

  if (Asked.LLVM)
    Bounds.push_back({Bound::Emittable,
                      ProcessorSet::from(Asked.LLVM->Processors.front()),
                      VersionSet::from(PTXVersion::getLLVMFloor())});
  if (Limits.Arch)
    Bounds.push_back({Bound::PinnedArch, {*Limits.Arch}, AnyVersion});
  else if (Asked.Required.KeepsNumber && Asked.Declared.Arch &&
           !Limits.WantsLowestArch)
    Bounds.push_back(
        {Bound::SameNumber, Asked.Declared.Arch->getForms(), AnyVersion});
  if (Limits.PTX)
    Bounds.push_back({Bound::PinnedPTX, AnyProcessor, {*Limits.PTX}});
  for (Device GPU : Devices)
    Bounds.push_back(makeDeviceBound(GPU));

  if (Limits.Cuda)
    Bounds.push_back(makeToolkitBound(*Limits.Cuda));
  if (!Limits.LoadingDriver) {
    if (!Limits.Cuda)
      Bounds.push_back({Bound::NewestToolkit, AnyProcessor, AnyVersion});
    return;
  }
  CudaRelease Release = Limits.LoadingDriver->getRelease();
  Bounds.push_back({Bound::DriverPTX, AnyProcessor,
                    VersionSet::upTo(Release.getMaxPTX()), std::nullopt,
                    Release});
  for (Device GPU : Devices)
    if (!GPU.getDrivers().contains(*Limits.LoadingDriver))
      Bounds.push_back({Bound::DriverDevice, {}, {}, GPU, Release});
}

Problem::Strength Problem::getStrength(const Need &Cause,
                                       Capability Needed) const {
  const Options &Limits = Asked.Limits;
  Effect IfLacking = Needed.getEffect();
  if (Cause.IsAdvice || IfLacking == Effect::Advised ||
      (Needed.awaitsRelease() && !Limits.Cuda && !Limits.LoadingDriver))
    return Strength::Advice;
  if (IfLacking == Effect::Required)
    return Strength::Required;

  // A retarget must not lose what the declared target keeps.
  std::optional<Processor> Arch = Asked.Declared.Arch;
  if (!Arch)
    return Strength::Preferred;
  VersionSet Keeping = Needed.getVersions(
      *Arch, {ReleaseSet::all(), Asked.LLVM ? Asked.LLVM->Major : 0});
  if (Keeping.contains(Asked.Declared.PTX.value_or(Arch->getDefaultPTX())))
    return Strength::Required;
  return Asked.Declared.PTX ? Strength::Advice : Strength::Preferred;
}

void Problem::sortNeeds() {
  const ProcessorSet Everywhere = ProcessorSet::all();
  // Two bits for each capability: as text, and as generated code.
  BitVector IsSeen(Capability::count() * 2);
  for (const Need &Cause : Asked.Required.All)
    for (Capability Needed : Cause.Capabilities) {
      Strength Binding = getStrength(Cause, Needed);
      if (Binding != Strength::Required)
        Advice.push_back({&Cause, {Needed}});
      if (Binding == Strength::Preferred)
        Preferred.push_back({&Cause, {Needed}});
      unsigned Bit = Needed.getIndex() * 2 + Cause.IsGenerated;
      if (Binding != Strength::Required || IsSeen[Bit])
        continue;
      IsSeen[Bit] = !Cause.Amount && Cause.First.Where == Everywhere;
      Distinct.push_back({&Cause, {Needed}});
    }
}

std::vector<Requirement> Problem::getRequirements() const {
  std::vector<Requirement> All;
  for (const Need &Cause : Asked.Required.All) {
    Requirement Wanted = {&Cause, {}};
    copy_if(Cause.Capabilities, std::back_inserter(Wanted.Capabilities),
            [&](Capability Needed) {
              return getStrength(Cause, Needed) == Strength::Required;
            });
    if (!Wanted.Capabilities.empty())
      All.push_back(std::move(Wanted));
  }
  return All;
}

Space Problem::getOpenSpace() const {
  return Space(Asked.LLVM, getBounds().take_front(Asked.LLVM ? 1 : 0));
}

Reach nvptx_arch::findReach(const Problem &Posed) {
  Space Open = Posed.getOpenSpace();
  Reach Found;
  Found.Processors = Open.getProcessors().filter([&](Processor P) {
    return !Open.getVersions(P, Posed.getDistinct()).empty();
  });
  Found.Chips = Processor::getChips().filter([&](Processor Chip) {
    return !(Device(Chip).getRunnablePTX() & Found.Processors).empty() &&
           Open.with(makeDeviceBound(Device(Chip)))
               .satisfies(Posed.getDistinct());
  });
  Found.Toolkits = CudaRelease::getToolkits().filter([&](CudaRelease Release) {
    return Open.with(makeToolkitBound(Release)).satisfies(Posed.getDistinct());
  });
  return Found;
}
