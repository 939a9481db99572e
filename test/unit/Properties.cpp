//===- Properties.cpp - The resolver against brute force ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support.h"
#include "llvm/ADT/STLExtras.h"
#include <random>

using namespace llvm;
using namespace nvptx_arch;
using namespace nvptx_arch::test;

namespace {

/// A random request, and the definition of a fit, stated without the resolver.
class Case {
public:
  explicit Case(unsigned Seed);

  bool fits(Target T) const;
  bool anythingFits() const;

  Options Limits;
  DeclaredTarget Declared;
  Needs Required;
  Backend LLVM = makeBackend(sm("121a"), "9.4");
  SmallVector<Device, 2> Devices;

private:
  bool chance(unsigned Percent) { return Random() % 100 < Percent; }
  /// Leans to the newer rows, where more happens.
  template <typename T> T pick() {
    return T::fromIndex(std::max(Random() % T::count(), Random() % T::count()));
  }
  template <typename T> std::optional<T> maybe(unsigned Percent) {
    return chance(Percent) ? std::optional(pick<T>()) : std::nullopt;
  }

  std::mt19937 Random;
};

} // namespace

Case::Case(unsigned Seed) : Random(Seed) {
  Limits.Cuda = maybe<CudaRelease>(70);
  Limits.LoadingDriver = maybe<Driver>(20);
  Limits.Arch = maybe<Processor>(10);
  Limits.PTX = maybe<PTXVersion>(10);
  while (chance(40))
    Limits.GPUs.emplace_back(pick<Processor>());
  std::sort(Limits.GPUs.begin(), Limits.GPUs.end());
  Declared.Arch = maybe<Processor>(80);
  Declared.PTX = maybe<PTXVersion>(70);
  if (chance(30))
    LLVM = makeBackend(sm("90a"), "8.5");

  while (chance(50)) {
    auto Needed = pick<Capability>();
    if (Needed.getEffect() != Effect::Required || Needed.isLimit() ||
        Needed.bindsDevice())
      continue;
    Need &New = Required.All.emplace_back();
    New.Capabilities = {Needed};
    New.IsGenerated = false;
    if (chance(20))
      New.First.Where = ProcessorSet::from(pick<Processor>());
  }

  Devices = Limits.GPUs;
  if (Devices.empty() && !Limits.Arch && Declared.Arch)
    Devices.emplace_back(*Declared.Arch);
}

bool Case::fits(Target T) const {
  if (T.PTX < T.Arch.getDefaultPTX() || T.Arch < LLVM.Processors.front() ||
      Limits.Arch.value_or(T.Arch) != T.Arch ||
      Limits.PTX.value_or(T.PTX) != T.PTX)
    return false;
  if (Limits.Cuda && !Limits.Cuda->getProcessors().contains(T.Arch))
    return false;
  for (Device GPU : Devices)
    if (!GPU.getRunnablePTX().contains(T.Arch) ||
        (Limits.LoadingDriver &&
         !GPU.getDrivers().contains(*Limits.LoadingDriver)))
      return false;

  auto MeetsNeeds = [&](ReleaseSet Judge) {
    return all_of(Required.All, [&](const Need &Cause) {
      return !Cause.First.Where.contains(T.Arch) ||
             Cause.Capabilities[0]
                 .getVersions(T.Arch, {Judge, LLVM.Major})
                 .contains(T.PTX);
    });
  };
  ReleaseSet Readers;
  if (Limits.Cuda)
    Readers.insert(*Limits.Cuda);
  if (Limits.LoadingDriver)
    Readers.insert(Limits.LoadingDriver->getRelease());
  return Readers.empty()
             ? MeetsNeeds({})
             : all_of(Readers, [&](CudaRelease Reader) {
                 return T.PTX <= Reader.getMaxPTX() && MeetsNeeds({Reader});
               });
}

bool Case::anythingFits() const {
  return any_of(ProcessorSet::all(), [&](Processor P) {
    return any_of(VersionSet::from(P.getMinPTX()),
                  [&](PTXVersion V) { return fits({P, V}); });
  });
}

TEST(Properties, HoldForSeededRequests) {
  unsigned Refused = 0, Kept = 0, Changed = 0;
  for (unsigned Seed = 0; Seed < 5000; ++Seed) {
    SCOPED_TRACE(Seed);
    Case C(Seed);
    Resolution Found = resolve({C.Limits, C.Declared, C.Required, &C.LLVM});
    if (!Found.Chosen) {
      ASSERT_FALSE(C.anythingFits());
      ASSERT_FALSE(Found.Conflicts.empty());
      ++Refused;
      continue;
    }
    ASSERT_TRUE(C.fits(*Found.Chosen)) << show(Found.Chosen);

    if (C.Declared.Arch && C.Declared.PTX) {
      Target Written = {*C.Declared.Arch, *C.Declared.PTX};
      if (C.fits(Written) && C.LLVM.knows(Written)) {
        ASSERT_EQ(show(Found.Chosen), show(Written));
      }
      ++(Written == *Found.Chosen ? Kept : Changed);
    }

    // With no GPU named the next run takes the choice for the device, and
    // refuses one that a need or a pin has forced below what the driver drives.
    if (C.Limits.GPUs.empty() && C.Limits.LoadingDriver &&
        !Found.Chosen->Arch.getDrivers().contains(*C.Limits.LoadingDriver))
      continue;
    DeclaredTarget Rewritten = {Found.Chosen->Arch, Found.Chosen->PTX};
    ASSERT_EQ(show(resolve({C.Limits, Rewritten, C.Required, &C.LLVM}).Chosen),
              show(Found.Chosen));
  }
  EXPECT_GT(std::min({Refused, Kept, Changed}), 100U);
}
