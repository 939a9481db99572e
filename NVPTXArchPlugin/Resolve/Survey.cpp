//===- Survey.cpp - Where code fits, and what the table holds -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVPTXArch/Survey.h"
#include "Needs/CallGraph.h"
#include "Resolve/Problem.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace nvptx_arch;

static Options getMostPortable() {
  Options Limits;
  Limits.WantsLowestArch = true;
  Limits.WantedPTX = VersionChoice::Lowest;
  return Limits;
}

/// Smaller is more portable, as arch=min ranks.
static auto getRank(Processor P) {
  return std::tuple(P.isTegra(), P.getSuffix(), P);
}

/// The requirement for which \p GetFloor, a function of some code, is highest.
/// \p Favourite wins a tie.
template <typename Function>
static Setter findSetter(const Problem &Posed, Setter Favourite,
                         Function GetFloor) {
  Setter Found;
  auto Highest = GetFloor(ArrayRef<Requirement>());
  for (const Requirement &Wanted : Posed.getDistinct())
    if (auto Own = GetFloor(Wanted);
        Highest < Own ||
        (Found.Cause && Highest == Own && Wanted.Cause == Favourite.Cause)) {
      Highest = Own;
      Found = {Wanted.Cause, Wanted.Capabilities.front()};
    }
  return Found;
}

static Floor findFloor(const Request &Asked) {
  Floor Found;
  Options Limits = getMostPortable();
  for (CudaRelease Release : CudaRelease::getToolkits()) {
    Limits.Cuda = Release;
    std::optional<Target> Own = Problem(Asked.with(Limits)).choose();
    if (!Own)
      continue;
    Found.Toolkits.insert(Release);
    if (!Found.Lowest || getRank(Own->Arch) < getRank(Found.Lowest->Arch))
      Found.Lowest = Own;
  }
  if (!Found.Lowest)
    return Found;

  Problem Posed(Asked.with(Limits));
  Space Open = Posed.getOpenSpace();
  Found.OfArch = findSetter(Posed, {}, [&](ArrayRef<Requirement> Code) {
    auto Least = getRank(Found.Lowest->Arch);
    for (Processor P : Open.getProcessors())
      if (getRank(P) < Least && !P.getReleases().empty() &&
          !Open.getVersions(P, Code).empty())
        Least = getRank(P);
    return Least;
  });
  Found.OfPTX =
      findSetter(Posed, Found.OfArch, [&](ArrayRef<Requirement> Code) {
        return Open.getVersions(Found.Lowest->Arch, Code).front();
      });
  Found.OfToolkit =
      findSetter(Posed, Found.OfArch, [&](ArrayRef<Requirement> Code) {
        return *find_if(CudaRelease::getToolkits(), [&](CudaRelease Release) {
          return Open.with(makeToolkitBound(Release)).satisfies(Code);
        });
      });
  return Found;
}

template <typename T> static void appendBytes(std::string &Key, T Value) {
  Key.append(reinterpret_cast<const char *>(&Value), sizeof(Value));
}

/// Equal for needs that restrict the target alike.
static std::string getSignature(const Need &Cause) {
  std::string Key = {Cause.IsGenerated, Cause.IsAdvice};
  appendBytes(Key, Cause.Amount);
  appendBytes(Key, Cause.First.Where);
  for (Capability Needed : Cause.Capabilities)
    appendBytes(Key, Needed);
  return Key;
}

static std::vector<KernelFloor> findKernelFloors(const Request &Asked) {
  ArrayRef<Routine> Routines = Asked.Required.Routines;
  // Needs of one signature are one item, so sets stay as small as the table.
  std::vector<Need> Items;
  StringMap<unsigned> ItemIndices;
  std::vector<ItemSet> Own(Routines.size());
  ItemSet ModuleWide;
  for (const Need &Cause : Asked.Required.All) {
    auto [It, IsNew] =
        ItemIndices.try_emplace(getSignature(Cause), Items.size());
    if (IsNew)
      Items.push_back({"", Cause.Capabilities, Cause.Amount, "",
                       Cause.IsGenerated, Cause.IsAdvice, Cause.First});
    if (Cause.Routines.empty())
      ModuleWide.set(It->second);
    for (unsigned Holder : Cause.Routines)
      Own[Holder].set(It->second);
  }

  SmallVector<ProcessorSet> Classes = {ProcessorSet::all()};
  for (const Routine &Each : Routines)
    splitClasses(Classes, Each.Callees);
  SmallVector<std::vector<ItemSet>, 1> Reached(Classes.size(), Own);
  for (auto [Class, Sets] : zip(Classes, Reached))
    gatherFromCallees(Routines, Class, Sets);

  std::vector<KernelFloor> Kernels;
  StringMap<KernelFloor> Known;
  for (auto [Index, Kernel] : enumerate(Routines)) {
    if (!Kernel.IsKernel)
      continue;
    Needs Part;
    std::string Key;
    for (auto [Class, Sets] : zip(Classes, Reached))
      for (unsigned Item : Sets[Index] | ModuleWide) {
        Part.All.push_back(Items[Item]);
        Part.All.back().First.Where &= Class;
        appendBytes(Key, Item);
        appendBytes(Key, Class);
      }
    auto [It, IsNew] = Known.try_emplace(Key);
    if (IsNew) {
      Floor Found = findFloor({Asked.Limits, Asked.Declared, Part, Asked.LLVM});
      It->second.Lowest = Found.Lowest;
      if (Setter By = Found.OfArch.Cause ? Found.OfArch : Found.OfPTX; By.Cause)
        It->second.SetBy = By.Needed;
    }
    Kernels.push_back({Kernel.Name, It->second.Lowest, It->second.SetBy});
  }
  return Kernels;
}

static void fillGrid(const Request &Asked, Survey &Found) {
  Options Limits = Asked.Limits;
  Found.Columns =
      Limits.Cuda ? ReleaseSet{*Limits.Cuda} : CudaRelease::getToolkits();
  auto Devices = to_vector(Limits.GPUs);
  if (Devices.empty())
    for (Processor Chip : Processor::getChips())
      if (!Chip.getReleases().empty() && !Chip.isFormerName())
        Devices.emplace_back(Chip);

  for (Device GPU : Devices) {
    GridRow Row = {GPU, {}, {}};
    Limits.GPUs = {GPU};
    for (CudaRelease Release : Found.Columns) {
      Limits.Cuda = Release;
      Problem Posed(Asked.with(Limits));
      if (std::optional<Target> T = Posed.choose())
        (GPU.getRunnableCubins().contains(Posed.chooseGPUName(T->Arch))
             ? Row.WithCubin
             : Row.WithPTXOnly)
            .insert(Release);
    }
    Found.Grid.push_back(Row);
  }
}

Survey nvptx_arch::survey(const Request &Asked) {
  Survey Found;
  Found.Whole = findFloor(Asked);
  Options Limits = getMostPortable();
  for (CudaRelease Release : Found.Whole.Toolkits) {
    Limits.Cuda = Release;
    Problem Posed(Asked.with(Limits));
    for (Processor P : Posed.getSpace().getProcessors())
      if (VersionSet With =
              Posed.getSpace().getVersions(P, Posed.getDistinct());
          !With.empty()) {
        Found.Processors.insert(P);
        Found.Versions |= With;
      }
  }
  Limits.Cuda.reset();
  Found.Drivers = DriverSet::all().filter([&](Driver Each) {
    Limits.LoadingDriver = Each;
    return Problem(Asked.with(Limits)).choose().has_value();
  });
  Found.Kernels = findKernelFloors(Asked);
  fillGrid(Asked, Found);
  return Found;
}

Selection nvptx_arch::selectRows(const Options &Limits, unsigned LLVM) {
  DeclaredTarget Undeclared;
  Needs Nothing;
  Problem Posed({Limits, Undeclared, Nothing});
  SmallVector<Bound> Named(Posed.getBounds());
  erase_if(Named,
           [](const Bound &Each) { return Each.Kind == Bound::NewestToolkit; });
  Space Allowed(nullptr, Named);

  Selection Rows;
  Rows.LLVM = LLVM;
  Rows.Processors = Allowed.getProcessors().filter(
      [&](Processor P) { return !Allowed.getVersions(P, {}).empty(); });
  Rows.Releases = ReleaseSet::all().filter([&](CudaRelease Release) {
    return Release == Limits.Cuda.value_or(Release) &&
           Allowed.with(makeToolkitBound(Release)).satisfies({});
  });
  Backend Generator = {LLVM, ProcessorSet::all(), VersionSet::all()};
  Named.push_back({Bound::Emittable});
  Space Generated(&Generator, Named);
  Need Any;
  for (unsigned Index = 0; Index < Capability::count(); ++Index)
    if (Capability Each = Capability::fromIndex(Index);
        Generated.satisfies(Requirement{&Any, {Each}}))
      Rows.Capabilities.push_back(Each);
  sort(Rows.Capabilities, [](Capability A, Capability B) {
    return std::pair(A.getName().lower(), A) <
           std::pair(B.getName().lower(), B);
  });
  return Rows;
}
