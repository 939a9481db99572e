//===- DriverLibrary.cpp - Asks the installed driver ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Options/Machine.h"
#include "Subtarget/Errors.h"
#include "llvm/Support/DynamicLibrary.h"

using namespace llvm;
using namespace nvptx_arch;

// From the driver API's cuda.h.
constexpr int NoDevice = 100;
constexpr int ComputeCapabilityMajor = 75;
constexpr int ComputeCapabilityMinor = 76;

/// The library stays loaded: the driver does not survive being unloaded.
template <typename... Arguments>
static Error callDriver(const char *Name, Arguments... Values) {
  std::string Failure;
  auto Library =
      sys::DynamicLibrary::getPermanentLibrary("libcuda.so.1", &Failure);
  if (!Library.isValid())
    return makeError(
        "'native' needs an NVIDIA driver, and none is installed (" + Failure +
        ")");
  auto *Function =
      reinterpret_cast<int (*)(Arguments...)>(Library.getAddressOfSymbol(Name));
  if (!Function)
    return makeError("the driver library lacks " + Twine(Name));
  int Status = Function(Values...);
  if (Status == NoDevice)
    return makeError("the driver sees no GPU");
  if (Status)
    return makeError("the driver's " + Twine(Name) + " failed with error " +
                     Twine(Status));
  return Error::success();
}

Expected<VersionTuple> nvptx_arch::askDriverVersion() {
  int Encoded = 0;
  if (Error Failure = callDriver("cuDriverGetVersion", &Encoded))
    return Failure;
  return decodeCudaVersion(Encoded);
}

Expected<SmallVector<unsigned>> nvptx_arch::askDeviceNumbers() {
  int Count = 0;
  if (Error Failure = callDriver("cuInit", 0U))
    return Failure;
  if (Error Failure = callDriver("cuDeviceGetCount", &Count))
    return Failure;
  if (Count <= 0)
    return makeError("the driver sees no GPU");

  SmallVector<unsigned> Numbers;
  for (int Ordinal = 0; Ordinal < Count; ++Ordinal) {
    int Handle = 0;
    if (Error Failure = callDriver("cuDeviceGet", &Handle, Ordinal))
      return Failure;
    unsigned &Number = Numbers.emplace_back();
    for (int Attribute : {ComputeCapabilityMajor, ComputeCapabilityMinor}) {
      int Part = 0;
      if (Error Failure =
              callDriver("cuDeviceGetAttribute", &Part, Attribute, Handle))
        return Failure;
      Number = Number * 10 + Part;
    }
  }
  return Numbers;
}
