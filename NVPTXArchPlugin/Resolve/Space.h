//===- Space.h - The targets that some bounds leave -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_RESOLVE_SPACE_H
#define NVPTXARCHPLUGIN_RESOLVE_SPACE_H

#include "NVPTXArch/Resolve.h"
#include "llvm/ADT/ArrayRef.h"

namespace nvptx_arch {

Bound makeToolkitBound(CudaRelease Release);
Bound makeDeviceBound(Device GPU);

/// Bounds also set the tools and devices by which capabilities are judged. With
/// no such bound, any release and any LLVM will do.
class Space {
public:
  /// \p LLVM counts once a bound refers to it.
  explicit Space(const Backend *LLVM, llvm::ArrayRef<Bound> Bounds = {});
  void add(const Bound &New);
  Space with(const Bound &New) const;

  ProcessorSet getProcessors() const { return Processors; }
  /// The versions that are left for \p P and satisfy all of \p Code.
  VersionSet getVersions(Processor P, llvm::ArrayRef<Requirement> Code) const;
  /// The same, were the code of \p Wanted reachable on every processor.
  VersionSet getVersionsIfReached(Processor P, const Requirement &Wanted) const;
  bool satisfies(llvm::ArrayRef<Requirement> Code) const;
  /// The most of a limit that any target allows.
  uint64_t getMaxAmount(Capability Limit) const;

private:
  VersionSet getVersionsWith(Processor P, const Requirement &Wanted) const;
  VersionSet getVersionsWith(Processor P, const Need &Cause, Capability Needed,
                             Toolchain Tools) const;
  llvm::SmallVector<Toolchain, 2> getJudges() const;

  ProcessorSet Processors = ProcessorSet::all();
  VersionSet Versions = VersionSet::all();
  const Backend *Available;
  const Backend *Generator = nullptr;
  /// Each must have a capability; see Toolchain::Releases.
  llvm::SmallVector<ReleaseSet, 2> Releases;
  llvm::SmallVector<Device, 2> Devices;
};

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_RESOLVE_SPACE_H
