//===- Resolve.h - Chooses a target, or says why none fits ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCH_RESOLVE_H
#define NVPTXARCH_RESOLVE_H

#include "NVPTXArch/Needs.h"
#include "NVPTXArch/Options.h"

namespace nvptx_arch {

/// What a release of LLVM can generate code for.
struct Backend {
  unsigned Major = 0;
  ProcessorSet Processors;
  VersionSet Versions;

  /// The versions that it knows together with \p P.
  VersionSet getVersions(Processor P) const;
  bool knows(Target T) const { return getVersions(T.Arch).contains(T.PTX); }
  /// The known processor, or pair, that is nearest.
  Processor getStandIn(Processor P) const;
  Target getStandIn(Target T) const;
};

/// All that the choice of a target depends on. Its results point into it.
struct Request {
  const Options &Limits;
  const DeclaredTarget &Declared;
  const Needs &Required;
  /// Null where no code is generated, as for a PTX file.
  const Backend *LLVM = nullptr;

  Request with(const Options &Other) const {
    return {Other, Declared, Required, LLVM};
  }
};

/// A restriction on the target that does not come from the code.
struct Bound {
  enum Source : uint8_t {
    Emittable,   ///< LLVM can generate it, if only through a stand-in.
    KnownToLLVM, ///< LLVM knows it by name.
    PinnedArch,
    PinnedPTX,
    DeclaredArch,
    DeclaredPTX,
    SameNumber, ///< The host code depends on the processor number.
    RunsOn,
    Toolkit,
    NewestToolkit, ///< Neither a toolkit nor a driver is named.
    DriverPTX,
    DriverDevice,
  };

  Source Kind;
  ProcessorSet Processors = ProcessorSet::all();
  VersionSet Versions = VersionSet::all();
  /// Of RunsOn and DriverDevice.
  std::optional<Device> GPU;
  /// Of Toolkit, DriverPTX and DriverDevice.
  std::optional<CudaRelease> Release;
};

/// The capabilities of a need that bind equally.
struct Requirement {
  const Need *Cause = nullptr;
  llvm::SmallVector<Capability, 4> Capabilities;
};

/// What would satisfy a requirement.
struct Remedy {
  /// Where it exists at all.
  ProcessorSet Processors;
  /// None of those is allowed. Otherwise the sets below are for the allowed.
  bool NeedsOtherProcessor = false;
  VersionSet Versions;
  ReleaseSet Releases;
  /// Whether a newer LLVM is a cure, and the first that is, if recorded.
  bool NewerLLVMHelps = false;
  unsigned FirstLLVM = 0;
  /// Of a limit: the most that the bounds allow.
  uint64_t MaxAmount = 0;
};

/// Demands that cannot hold together.
struct Conflict {
  /// Has no cause where only bounds conflict.
  Requirement Unmet;
  Remedy Wanted;
  /// Each of these rules it out alone, or else all do together.
  llvm::SmallVector<Bound, 2> Obstacles;
  /// Other needs that stand in the way.
  std::vector<std::pair<const Need *, Remedy>> Rivals;
};

/// Where code can run, whatever the limits.
struct Reach {
  ProcessorSet Processors;
  /// The chips that run the code of any of those.
  ProcessorSet Chips;
  ReleaseSet Toolkits;
};

struct Resolution {
  std::optional<Target> Chosen;
  /// The devices that the code must run on: named, or else implied.
  llvm::SmallVector<Device, 2> Devices;
  /// What to give ptxas. Its cubin runs on every device if any one does.
  Processor GPUName;
  /// Why nothing fits or, with a chosen target, why the declared one does not.
  std::vector<Conflict> Conflicts;
  /// What the chosen target lacks, but is only worth a warning.
  std::vector<Conflict> Shortfalls;
  /// Set where nothing fits.
  Reach Alternatives;
};

Resolution resolve(const Request &Asked);

/// The versions with which \p P fits and which LLVM knows.
VersionSet getFittingVersions(const Request &Asked, Processor P);

} // namespace nvptx_arch

#endif // NVPTXARCH_RESOLVE_H
