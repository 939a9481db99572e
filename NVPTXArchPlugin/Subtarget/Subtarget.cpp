//===- Subtarget.cpp - A triple, a CPU and features, understood -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVPTXArch/Subtarget.h"
#include "Subtarget/Errors.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace nvptx_arch;

template <typename T> static void toggle(IndexSet<T> &Set, T Member, bool On) {
  Set = On ? Set | IndexSet<T>{Member} : Set - IndexSet<T>{Member};
}

static void parseCPU(DeclaredTarget &Result, StringRef Written) {
  std::string Lowered = Written.trim().lower();
  StringRef CPU = Lowered;
  Result.Arch = Processor::parse(CPU);
  if (Result.Arch || CPU.empty())
    return;

  unsigned Number = 0;
  if (CPU.consume_front("sm_") && !CPU.consumeInteger(10, Number) &&
      (CPU.empty() || CPU == "a" || CPU == "f"))
    if (std::optional<Device> GPU = Device::get(Number);
        GPU && GPU->isPastTable()) {
      Result.FutureDevice = GPU;
      Result.warn(quote(Written) +
                  " is newer than the table; taking it as a device that runs "
                  "code for " +
                  GPU->getChip().getName());
      return;
    }
  Result.warn("ignoring the declared CPU " + quote(Written) +
              ", which is not an NVIDIA processor");
}

DeclaredTarget DeclaredTarget::parse(StringRef CPU, StringRef Features) {
  DeclaredTarget Result;
  parseCPU(Result, CPU);

  ProcessorSet Processors;
  VersionSet Versions;
  std::string Lowered = Features.lower();
  for (StringRef Feature : split(Lowered, ',')) {
    Feature = Feature.trim();
    bool On = !Feature.consume_front("-");
    Feature.consume_front("+");
    if (std::optional<Processor> P = Processor::parse(Feature)) {
      toggle(Processors, *P, On);
    } else if (Feature.starts_with("ptx")) {
      if (std::optional<PTXVersion> Version = PTXVersion::parseFeature(Feature))
        toggle(Versions, *Version, On);
      else if (On)
        Result.warn("ignoring the declared feature " + quote("+" + Feature) +
                    ", which is not a known PTX version");
    }
  }

  if (!Versions.empty())
    Result.PTX = Versions.back();
  if (Processors.empty() || Result.FutureDevice)
    return Result;
  if (!Result.Arch)
    Result.Arch = Processors.back();
  else if (Processors.back() != *Result.Arch)
    Result.warn("ignoring the declared feature '+" +
                Processors.back().getName() + "', since the declared CPU is " +
                Result.Arch->getName());
  return Result;
}

template <typename T>
static void takeNewer(DeclaredTarget &Result, std::optional<T> &Half,
                      std::optional<T> Other, StringRef Prefix) {
  if (Half && Other && *Half != *Other)
    Result.warn("functions declare both " + Prefix +
                std::min(*Half, *Other).getName() + " and " + Prefix +
                std::max(*Half, *Other).getName() + "; taking the newest");
  Half = std::max(Half, Other);
}

void DeclaredTarget::merge(const DeclaredTarget &Other) {
  for (const std::string &Warning : Other.Warnings)
    warn(Warning);
  takeNewer(*this, Arch, Other.Arch, "");
  takeNewer(*this, PTX, Other.PTX, "PTX ");
  FutureDevice = std::max(FutureDevice, Other.FutureDevice);
  if (FutureDevice)
    Arch.reset();
}

void DeclaredTarget::warn(const Twine &Message) {
  // More would not help the reader, and would make the search quadratic.
  constexpr size_t MaxWarnings = 16;
  if (Warnings.size() < MaxWarnings && !is_contained(Warnings, Message.str()))
    Warnings.push_back(Message.str());
}

Expected<Subtarget> Subtarget::parse(StringRef TripleName, StringRef CPU,
                                     StringRef Features) {
  Triple Parsed(TripleName);
  if (!Parsed.isNVPTX())
    return makeError(quote(TripleName) + " is not an NVPTX triple");

  DeclaredTarget Declared = DeclaredTarget::parse(CPU, Features);
  if (!CPU.trim().empty() && !Processor::parse(CPU.trim().lower()))
    return makeError(quote(CPU) + " is not a known NVIDIA processor");
  // What a module may get away with as a warning is an error here.
  DeclaredTarget FromFeatures = DeclaredTarget::parse("", Features);
  if (!FromFeatures.Warnings.empty())
    return makeError(quote(Features) + " names an unknown PTX version");

  Processor Arch = Declared.Arch.value_or(ProcessorSet::all().front());
  PTXVersion PTX = Declared.PTX.value_or(Arch.getDefaultPTX());
  if (PTX < Arch.getMinPTX())
    return makeError(Arch.getName() + " needs PTX " +
                     Arch.getMinPTX().getName() + " or newer, not " +
                     PTX.getName());
  return Subtarget({Arch, PTX}, Parsed.isArch64Bit());
}

std::string nvptx_arch::getFeatureString(Target T) {
  return ("+" + T.PTX.getFeatureName() + ",+" + T.Arch.getName()).str();
}
