//===- Choice.cpp - The best of the targets that fit ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Resolve/Problem.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace nvptx_arch;

ProcessorSet Problem::getCommonCubins() const {
  ProcessorSet Common = ProcessorSet::all();
  for (Device GPU : Devices)
    Common &= GPU.getRunnableCubins();
  return Common;
}

std::optional<Processor> Problem::rank(ProcessorSet Among,
                                       ArrayRef<Requirement> Wishes) const {
  bool WantsLowest = Asked.Limits.WantsLowestArch || Devices.empty();
  // A Tegra processor's cubin runs on its own device alone.
  ProcessorSet Cubins = getCommonCubins();
  ProcessorSet Foreign =
      Processor::getTegras() - (Devices.empty() ? ProcessorSet() : Cubins);
  if (WantsLowest)
    Cubins = ProcessorSet::all();
  // The next run takes the processor for the device, which the driver must
  // drive.
  if (std::optional<Driver> Loader = Asked.Limits.LoadingDriver;
      Loader && Devices.empty() && !Asked.Limits.WantsLowestArch)
    Foreign |= Among.filter(
        [&](Processor P) { return !P.getDrivers().contains(*Loader); });

  ProcessorSet Usual = Among - Foreign;
  for (ProcessorSet Tier : {Usual & Cubins, Usual - Cubins, Among & Foreign})
    for (Suffix Form : {Suffix::None, Suffix::Family, Suffix::Accelerated})
      for (ProcessorSet Left = Tier & Processor::getWith(Form);
           !Left.empty();) {
        Processor P = WantsLowest ? Left.front() : Left.back();
        VersionSet Versions = Allowed.getVersions(P, Distinct);
        if (!Wishes.empty())
          Versions &= Allowed.getVersions(P, Wishes);
        if (!Versions.empty())
          return P;
        Left = Left - ProcessorSet{P};
      }
  return std::nullopt;
}

std::optional<Processor> Problem::chooseProcessor(ProcessorSet Among) const {
  std::optional<Processor> Declared = Asked.Declared.Arch;
  if (Declared && !Asked.Limits.WantsLowestArch)
    for (std::optional<Processor> P : {Declared, Declared->getOtherName()})
      if (P && Among.contains(*P) && !Allowed.getVersions(*P, Distinct).empty())
        return P;

  std::optional<Processor> Best = rank(Among, {});
  if (!Best || Declared)
    return Best;
  std::vector<Requirement> Granted;
  for (const Requirement &Wish : Preferred) {
    if (any_of(Granted, [&](const Requirement &Earlier) {
          return Earlier.Capabilities == Wish.Capabilities;
        }))
      continue;
    Granted.push_back(Wish);
    if (std::optional<Processor> Better = rank(Among, Granted))
      Best = Better;
    else
      Granted.pop_back();
  }
  return Best;
}

static PTXVersion findNearest(VersionSet Versions, PTXVersion Wanted) {
  VersionSet Below = Versions & VersionSet::upTo(Wanted);
  VersionSet Above = Versions - Below;
  if (Below.empty() || Above.empty())
    return Below.empty() ? Above.front() : Below.back();
  return Wanted.getNumber() - Below.back().getNumber() <=
                 Above.front().getNumber() - Wanted.getNumber()
             ? Below.back()
             : Above.front();
}

PTXVersion Problem::chooseVersion(Processor P) const {
  VersionSet Versions = Allowed.getVersions(P, Distinct);
  auto Prefer = [&](VersionSet Better) {
    if (!(Versions & Better).empty())
      Versions &= Better;
  };
  if (Asked.LLVM)
    Prefer(Asked.LLVM->getVersions(P));
  for (const Requirement &Wish : Preferred)
    Prefer(Allowed.getVersions(P, Wish));

  const Options &Limits = Asked.Limits;
  // The highest version should be one that some toolkit assembles.
  if (Limits.WantedPTX == VersionChoice::Highest && !Limits.LoadingDriver)
    if (ReleaseSet Takers = chooseGPUName(P).getReleases(); !Takers.empty())
      Prefer(VersionSet::upTo(Takers.back().getMaxPTX()));
  if (Limits.WantedPTX != VersionChoice::Nearest)
    return Limits.WantedPTX == VersionChoice::Lowest ? Versions.front()
                                                     : Versions.back();
  if (Asked.Declared.PTX)
    return findNearest(Versions, *Asked.Declared.PTX);
  return Limits.Cuda || Limits.LoadingDriver ? Versions.back()
                                             : Versions.front();
}

std::optional<Target> Problem::choose(ProcessorSet Among) const {
  Among &= Allowed.getProcessors();
  ProcessorSet Known = Asked.LLVM ? Among & Asked.LLVM->Processors : Among;
  for (ProcessorSet Tier : {Known, Among - Known})
    if (std::optional<Processor> P = chooseProcessor(Tier))
      return Target{*P, chooseVersion(*P)};
  return std::nullopt;
}

Processor Problem::chooseGPUName(Processor Arch) const {
  ProcessorSet Names = getCommonCubins();
  if (Names.contains(Arch))
    return Arch;
  if (Asked.Limits.Cuda)
    Names &= Asked.Limits.Cuda->getProcessors();
  Names = (Names & Processor::getChips()).filter([&](Processor Name) {
    return Device(Name).getRunnablePTX().contains(Arch);
  });
  return Names.empty() ? Arch : Names.back();
}
