//===- Explainer.cpp - Conflicts in words ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Explainer.h"
#include "Report/Phrases.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace nvptx_arch;

static const Bound *findBound(ArrayRef<Bound> Bounds,
                              std::initializer_list<Bound::Source> Kinds) {
  const Bound *Found = find_if(Bounds, [&](const Bound &Each) {
    return is_contained(Kinds, Each.Kind);
  });
  return Found == Bounds.end() ? nullptr : Found;
}

static DriverSet getDrivers(ReleaseSet Releases) {
  return DriverSet::all().filter(
      [&](Driver Each) { return Releases.contains(Each.getRelease()); });
}

std::string Explainer::describeBound(const Bound &Limit) const {
  switch (Limit.Kind) {
  case Bound::Emittable:
  case Bound::KnownToLLVM:
    return "this is LLVM " + utostr(Asked.LLVM->Major);
  case Bound::PinnedArch:
    return "the processor is pinned to " + describe(Limit.Processors);
  case Bound::PinnedPTX:
    return "the version is pinned to " + describe(Limit.Versions);
  case Bound::DeclaredArch:
    return "the target is " + describe(Limit.Processors);
  case Bound::DeclaredPTX:
    return "the version is " + describe(Limit.Versions);
  case Bound::SameNumber:
    return formatv("CUB's host code relies on {0} unless 'arch' is pinned",
                   Limit.Processors.front().getName());
  case Bound::RunsOn:
  case Bound::DriverDevice:
    return "the code must run on " + Limit.GPU->getName();
  case Bound::Toolkit:
    return formatv("the toolkit is CUDA {0} (PTX {1} at most)",
                   Limit.Release->getName(), Limit.Versions.back().getName());
  case Bound::NewestToolkit:
    return "with no toolkit named, the newest is assumed";
  case Bound::DriverPTX:
    return formatv("the driver is {0} (CUDA {1}, PTX {2} at most)",
                   Limit.Release->getDriver().getBranch(),
                   Limit.Release->getName(), Limit.Versions.back().getName());
  }
  llvm_unreachable("unknown kind of bound");
}

/// \p Other is a processor or a device for which \p Toolkit builds nothing.
Diagnostic Explainer::explainToolkit(const Bound &Toolkit,
                                     const Bound &Other) const {
  Processor P = Other.GPU ? Other.GPU->getChip() : Other.Processors.front();
  ReleaseSet Takers = P.getReleases();
  StringRef Release = Toolkit.Release->getName();
  Diagnostic Shown;
  if (!Takers.empty() && Takers.front() > *Toolkit.Release) {
    Shown.Message = formatv("CUDA {0} is too old for {1}, which needs {2}",
                            Release, P.getName(), describe(Takers));
    return Shown;
  }

  Shown.Message = formatv("CUDA {0} has dropped {1}", Release, P.getName());
  std::optional<Processor> Renamed = P.getOtherName();
  if (Renamed && Toolkit.Processors.contains(*Renamed)) {
    Shown.Message += (", and calls it " + Renamed->getName()).str();
    return Shown;
  }
  SmallVector<std::string, 2> WaysOut;
  if (!Takers.empty())
    WaysOut.push_back(
        formatv("use CUDA {0} (cuda={0})", Takers.back().getName()));
  WaysOut.push_back(formatv("build for a newer GPU ({0}={1})",
                            Other.Kind == Bound::PinnedArch ? "arch" : "gpu",
                            Toolkit.Processors.front().getName()));
  Shown.Notes.push_back(join(WaysOut, ", or "));
  return Shown;
}

static std::string explainDriverDevice(const Bound &Limit) {
  Driver Named = Limit.Release->getDriver();
  DriverSet Driving = Limit.GPU->getDrivers();
  return formatv("driver {0} does not drive {1}{2}", Named.getBranch(),
                 Limit.GPU->getName(),
                 Driving.empty() ? "" : ", which needs " + describe(Driving));
}

Diagnostic Explainer::explainBounds(ArrayRef<Bound> Bounds) const {
  const Bound *Arch = findBound(
      Bounds, {Bound::PinnedArch, Bound::DeclaredArch, Bound::SameNumber});
  const Bound *PTX = findBound(Bounds, {Bound::PinnedPTX, Bound::DeclaredPTX});
  const Bound *GPU = findBound(Bounds, {Bound::RunsOn});
  const Bound *Toolkit = findBound(Bounds, {Bound::Toolkit});
  const Bound *Loader = findBound(Bounds, {Bound::DriverPTX});
  const Bound *LLVM = findBound(Bounds, {Bound::Emittable, Bound::KnownToLLVM});
  std::string Subject = PTX    ? describe(PTX->Versions)
                        : Arch ? Arch->Processors.front().getName().str()
                        : GPU  ? GPU->GPU->getName()
                               : "";

  Diagnostic Shown;
  bool IsPair = Bounds.size() == 2;
  if (const Bound *Undriven = findBound(Bounds, {Bound::DriverDevice})) {
    Shown.Message = explainDriverDevice(*Undriven);
  } else if (IsPair && LLVM && LLVM->Kind == Bound::KnownToLLVM) {
    Shown.Message =
        formatv("LLVM {0} does not know {1}", Asked.LLVM->Major, Subject);
  } else if (IsPair && LLVM) {
    Shown.Message = formatv(
        "LLVM cannot emit {0}{1}; its oldest is {2}", PTX ? "" : "code for ",
        Subject,
        describe(Target{LLVM->Processors.front(), LLVM->Versions.front()}));
  } else if (IsPair && Toolkit && (Arch || GPU)) {
    Shown = explainToolkit(*Toolkit, Arch ? *Arch : *GPU);
  } else if (IsPair && Arch && GPU) {
    Shown.Message =
        "code for " + Subject + " does not run on " + GPU->GPU->getName();
  } else if (const Bound *Cap = PTX ? PTX : Loader; IsPair && Arch && Cap) {
    Processor P = Arch->Processors.front();
    Shown.Message =
        formatv("{0} needs {1}, but {2}", P.getName(),
                describe(VersionSet::from(P.getMinPTX())), describeBound(*Cap));
  } else if (const Bound *Reader = Toolkit ? Toolkit : Loader;
             IsPair && PTX && Reader &&
             !Reader->Versions.includes(PTX->Versions)) {
    ReleaseSet Takers = ReleaseSet::all().filter([&](CudaRelease Each) {
      return Each.getMaxPTX() >= PTX->Versions.front();
    });
    Shown.Message =
        formatv("{0} is too new: {1}", Subject, describeBound(*Reader));
    if (!Takers.empty())
      Shown.Notes.push_back("it needs " + (Toolkit
                                               ? describe(Takers)
                                               : describe(getDrivers(Takers))));
  } else {
    SmallVector<std::string> Clauses;
    for (const Bound &Each : Bounds)
      Clauses.push_back(describeBound(Each));
    Shown.Message = "no target fits, since " + joinWith(Clauses, "and");
  }

  if (Arch && Arch->Kind == Bound::SameNumber)
    Shown.Notes.push_back("the module defines CUB's EmptyKernel, and " +
                          describeBound(*Arch));
  Shown.File = Asked.Required.SourceName;
  return Shown;
}

/// What to change so that \p Obstacles are out of the way; may be empty.
static std::string describeRemedy(const Remedy &Wanted,
                                  ArrayRef<Bound> Obstacles, bool IsComplete) {
  if (Wanted.Processors.empty())
    return "";
  SmallVector<std::string, 4> Parts;
  if (Wanted.NeedsOtherProcessor || IsComplete)
    Parts.push_back(describe(Wanted.Processors));
  if (IsComplete || any_of(Obstacles, [&](const Bound &Limit) {
        return (Limit.Versions & Wanted.Versions).empty();
      }))
    Parts.push_back(describe(Wanted.Versions));
  if (!Wanted.Releases.empty())
    Parts.push_back(findBound(Obstacles, {Bound::Toolkit, Bound::NewestToolkit})
                        ? describe(Wanted.Releases)
                        : describe(getDrivers(Wanted.Releases)));
  if (Wanted.NewerLLVMHelps)
    Parts.push_back(Wanted.FirstLLVM
                        ? "LLVM " + utostr(Wanted.FirstLLVM) + " or newer"
                        : "a newer LLVM");
  if (Parts.empty())
    return describe(Wanted.Processors);
  return Parts.front() +
         (Parts.size() == 1
              ? ""
              : " with " + joinWith(ArrayRef(Parts).drop_front(), "and"));
}

std::string Explainer::describeObstacles(const Conflict &Found,
                                         bool NamesDeclared) const {
  SmallVector<std::string> Clauses;
  SmallVector<Device> Devices;
  // A device that is in the way says more than the target that follows from it.
  NamesDeclared &= !findBound(Found.Obstacles, {Bound::RunsOn});
  for (const Bound &Limit : Found.Obstacles)
    if (Limit.Kind == Bound::RunsOn)
      Devices.push_back(*Limit.GPU);
    else if (NamesDeclared ||
             !findBound(Limit, {Bound::DeclaredArch, Bound::DeclaredPTX}))
      Clauses.push_back(describeBound(Limit));
  if (!Devices.empty())
    Clauses.insert(Clauses.begin(),
                   "the code must run on " + describe(Devices));
  for (const auto &[Rival, Wanted] : Found.Rivals)
    Clauses.push_back(
        Rival->What + " needs " +
        describeRemedy(Wanted, Found.Obstacles, /*IsComplete=*/true));
  return join(Clauses, ", and ");
}

Diagnostic Explainer::explainCode(const Conflict &Found, bool NamesDeclared) {
  const Need &Cause = *Found.Unmet.Cause;
  const Remedy &Wanted = Found.Wanted;
  std::string Cure =
      describeRemedy(Wanted, Found.Obstacles, !Found.Rivals.empty());
  std::string Obstacles = describeObstacles(Found, NamesDeclared);
  Diagnostic Shown;
  Places.locate(Cause, Shown);

  if (Cause.Amount > Wanted.MaxAmount) {
    Shown.Message =
        Cause.What + " is over the limit of " + utostr(Wanted.MaxAmount);
    if (!Cure.empty())
      Shown.Notes.push_back("that much needs " + Cure +
                            (Obstacles.empty() ? "" : ", but " + Obstacles));
  } else if (Cure.empty()) {
    Shown.Message = Cause.What + " cannot be compiled for any target";
  } else if (findBound(Found.Obstacles, {Bound::Emittable}) &&
             !Wanted.NewerLLVMHelps) {
    Shown.Message = formatv("{0} cannot be compiled by LLVM {1}", Cause.What,
                            Asked.LLVM->Major);
    if (Found.Obstacles.size() > 1)
      Shown.Message += " here: " + Obstacles;
  } else {
    Shown.Message = Cause.What + " needs " + Cure +
                    (Obstacles.empty() ? "" : ", but " + Obstacles);
  }

  if (!Cause.Detail.empty())
    Shown.Notes.push_back(Cause.Detail);
  for (Capability Needed : Found.Unmet.Capabilities)
    if (!Needed.getHint().empty())
      Shown.Notes.push_back(
          (Needed.getEffect() == Effect::Preserved ? "otherwise " : "") +
          Needed.getHint().str());
  return Shown;
}

Diagnostic Explainer::explainRefusal(const Conflict &Found) {
  return Found.Unmet.Cause ? explainCode(Found, /*NamesDeclared=*/true)
                           : explainBounds(Found.Obstacles);
}

Diagnostic Explainer::explainChange(const Conflict &Found) {
  const Bound *Pin =
      findBound(Found.Obstacles, {Bound::PinnedArch, Bound::PinnedPTX});
  Diagnostic Shown = Found.Unmet.Cause
                         ? explainCode(Found, /*NamesDeclared=*/false)
                         : explainBounds(Found.Obstacles);
  if (Pin && !Found.Unmet.Cause)
    Shown.Message = describeBound(*Pin);
  // The change has made advice needless.
  Shown.Notes.clear();
  return Shown;
}

Diagnostic Explainer::explainShortfall(const Conflict &Found) {
  const Need &Cause = *Found.Unmet.Cause;
  Capability Lacking = Found.Unmet.Capabilities.front();
  if (Lacking.getEffect() == Effect::Required)
    return explainCode(Found, /*NamesDeclared=*/true);

  Diagnostic Shown;
  Places.locate(Cause, Shown);
  Shown.Message = Cause.What + ": " + Lacking.getHint().str();
  std::string Cure =
      describeRemedy(Found.Wanted, Found.Obstacles, /*IsComplete=*/false);
  if (!Cure.empty())
    Shown.Notes.push_back("that does not happen on " + Cure + ", but " +
                          describeObstacles(Found, /*NamesDeclared=*/true));
  return Shown;
}

Diagnostic Explainer::explainUnchecked(const Need &Cause) {
  Diagnostic Shown;
  Places.locate(Cause, Shown);
  Shown.Message = Cause.What + " is unchecked: the table does not know it";
  return Shown;
}

void DiagnosticList::add(Severity Level, Diagnostic New) {
  New.Level = Level;
  auto [It, IsNew] = Indices.try_emplace(New.Message, All.size());
  if (IsNew)
    All.push_back(std::move(New));
  else
    All[It->second].Uses += New.Uses;
}
