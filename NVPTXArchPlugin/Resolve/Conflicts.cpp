//===- Conflicts.cpp - Why nothing fits, and what would -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Bounds and then requirements are accepted one at a time. One that would leave
// no target is a conflict and is set aside, so that one run finds them all.

#include "Resolve/Problem.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace nvptx_arch;

namespace {

class ConflictFinder {
public:
  explicit ConflictFinder(const Backend *LLVM) : LLVM(LLVM), Allowed(LLVM) {}

  void add(const Bound &New);
  /// Bounds come first.
  void add(const Requirement &New);
  std::vector<Conflict> takeConflicts() { return std::move(Conflicts); }

private:
  struct Row {
    Processor Arch;
    VersionSet Versions;
  };

  bool narrow(const Requirement &New);
  Remedy findRemedy(const Requirement &Wanted, ArrayRef<Bound> Obstacles) const;
  void findLLVM(const Requirement &Wanted, ArrayRef<Bound> Obstacles,
                Remedy &Found) const;

  const Backend *LLVM;
  SmallVector<Bound, 8> Bounds;
  Space Allowed;
  /// The targets that are left, and the requirements that removed some. Their
  /// number is bounded by the table's size, which keeps the search linear.
  SmallVector<Row, 0> Rows;
  std::vector<Requirement> Narrowing;
  std::vector<Conflict> Conflicts;
};

} // namespace

/// Removes each item without which \p StillFails holds.
template <typename Vector, typename Predicate>
static void shrink(Vector &Items, Predicate StillFails) {
  for (size_t Index = Items.size(); Index--;) {
    auto Removed = Items[Index];
    Items.erase(Items.begin() + Index);
    if (!StillFails())
      Items.insert(Items.begin() + Index, Removed);
  }
}

void ConflictFinder::add(const Bound &New) {
  if (Allowed.with(New).satisfies({})) {
    Allowed.add(New);
    Bounds.push_back(New);
    return;
  }
  auto &Obstacles = Conflicts.emplace_back().Obstacles;
  Obstacles.assign(Bounds);
  shrink(Obstacles,
         [&] { return !Space(LLVM, Obstacles).with(New).satisfies({}); });
  Obstacles.push_back(New);
}

bool ConflictFinder::narrow(const Requirement &New) {
  if (Rows.empty())
    for (Processor P : Allowed.getProcessors())
      if (VersionSet Versions = Allowed.getVersions(P, {}); !Versions.empty())
        Rows.push_back({P, Versions});

  SmallVector<Row, 8> Left;
  bool IsNarrower = false;
  for (auto [P, Before] : Rows) {
    VersionSet After = Before & Allowed.getVersions(P, New);
    IsNarrower |= After != Before;
    if (!After.empty())
      Left.push_back({P, After});
  }
  if (Left.empty())
    return false;
  if (IsNarrower) {
    Rows.assign(Left);
    Narrowing.push_back(New);
  }
  return true;
}

void ConflictFinder::add(const Requirement &New) {
  if (narrow(New))
    return;
  Conflict &Found = Conflicts.emplace_back();
  Found.Unmet = New;
  auto &Obstacles = Found.Obstacles;

  // Limits are blamed before other code, which the user can seldom give up.
  std::vector<Requirement> Rivals;
  if (Allowed.satisfies(New))
    Rivals = Narrowing;
  else if (Space(LLVM).satisfies(New))
    copy_if(Bounds, std::back_inserter(Obstacles), [&](const Bound &Alone) {
      return !Space(LLVM, Alone).satisfies(New);
    });
  if (Obstacles.empty()) {
    auto Fails = [&] {
      std::vector<Requirement> Code = Rivals;
      Code.push_back(New);
      return !Space(LLVM, Obstacles).satisfies(Code);
    };
    Obstacles.assign(Bounds);
    shrink(Obstacles, Fails);
    shrink(Rivals, Fails);
  }

  Found.Wanted = findRemedy(New, Obstacles);
  for (const Requirement &Rival : Rivals)
    Found.Rivals.emplace_back(Rival.Cause, findRemedy(Rival, Obstacles));
}

static bool isAboutProcessor(const Bound &Limit) {
  return is_contained({Bound::PinnedArch, Bound::DeclaredArch,
                       Bound::SameNumber, Bound::RunsOn},
                      Limit.Kind);
}

static bool isEmittable(const Bound &Limit) {
  return Limit.Kind == Bound::Emittable;
}

Remedy ConflictFinder::findRemedy(const Requirement &Wanted,
                                  ArrayRef<Bound> Obstacles) const {
  auto GetProcessors = [&](const Space &Within) {
    return Within.getProcessors().filter([&](Processor P) {
      return !Within.getVersionsIfReached(P, Wanted).empty();
    });
  };
  Remedy Found;
  Space Open(LLVM);
  if (any_of(Obstacles, isEmittable))
    findLLVM(Wanted, Obstacles, Found);
  else if (const Bound *Generator = find_if(Bounds, isEmittable);
           Generator != Bounds.end())
    Open.add(*Generator);
  Found.Processors = GetProcessors(Open);

  Space Focus = Open;
  for (const Bound &Limit : make_filter_range(Bounds, isAboutProcessor))
    Focus.add(Limit);
  Found.NeedsOtherProcessor = GetProcessors(Focus).empty();
  if (Found.NeedsOtherProcessor)
    Focus = Open;
  for (Processor P : Focus.getProcessors())
    Found.Versions |= Focus.getVersionsIfReached(P, Wanted);
  if (any_of(Obstacles, [](const Bound &Limit) {
        return Limit.Release || Limit.Kind == Bound::NewestToolkit;
      }))
    Found.Releases = ReleaseSet::all().filter([&](CudaRelease Release) {
      Space With = Focus.with(makeToolkitBound(Release));
      return any_of(With.getProcessors() & Found.Processors, [&](Processor P) {
        return !With.getVersionsIfReached(P, Wanted).empty();
      });
    });

  if (Wanted.Cause->Amount)
    Found.MaxAmount = Allowed.getMaxAmount(Wanted.Capabilities.front());
  return Found;
}

void ConflictFinder::findLLVM(const Requirement &Wanted,
                              ArrayRef<Bound> Obstacles, Remedy &Found) const {
  // Where others rule it out whatever the LLVM, they are faults of their own.
  SmallVector<Bound, 2> Within(Obstacles);
  if (!Space(nullptr, Within).satisfies(Wanted))
    erase_if(Within, [](const Bound &Limit) { return !isEmittable(Limit); });

  Backend Newer = {LLVM->Major, ProcessorSet::all(), VersionSet::all()};
  for (unsigned Last = std::max(LLVM->Major, Capability::getLastNamedLLVM());
       Newer.Major <= Last; ++Newer.Major)
    if (Space(&Newer, Within).satisfies(Wanted)) {
      Found.NewerLLVMHelps = true;
      // The table does not record which LLVM first knows a processor.
      Found.FirstLLVM = Newer.Major == LLVM->Major ? 0 : Newer.Major;
      return;
    }
}

std::vector<Conflict> nvptx_arch::findConflicts(const Backend *LLVM,
                                                ArrayRef<Bound> Bounds,
                                                ArrayRef<Requirement> Code) {
  ConflictFinder Finder(LLVM);
  for (const Bound &Each : Bounds)
    Finder.add(Each);
  for (const Requirement &Each : Code)
    Finder.add(Each);
  return Finder.takeConflicts();
}
