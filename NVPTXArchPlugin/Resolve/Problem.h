//===- Problem.h - A request as bounds and requirements ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_RESOLVE_PROBLEM_H
#define NVPTXARCHPLUGIN_RESOLVE_PROBLEM_H

#include "Resolve/Space.h"

namespace nvptx_arch {

class Problem {
public:
  explicit Problem(const Request &Asked);

  const Request &getRequest() const { return Asked; }
  llvm::ArrayRef<Device> getDevices() const { return Devices; }
  /// Where bounds conflict, the later one is blamed.
  llvm::ArrayRef<Bound> getBounds() const { return Bounds; }
  const Space &getSpace() const { return Allowed; }
  /// The space that only LLVM restricts.
  Space getOpenSpace() const;

  /// What the target must have, for each need.
  std::vector<Requirement> getRequirements() const;
  /// The same without repeats, which is all that a choice depends on.
  llvm::ArrayRef<Requirement> getDistinct() const { return Distinct; }
  /// What keeps the meaning of code whose declared target is incomplete.
  llvm::ArrayRef<Requirement> getPreferred() const { return Preferred; }
  /// Each capability that the target need not have, but should.
  llvm::ArrayRef<Requirement> getAdvice() const { return Advice; }

  /// The processors whose cubin runs on every device.
  ProcessorSet getCommonCubins() const;
  /// The best of the processors in \p Among, with its version.
  std::optional<Target> choose(ProcessorSet Among = ProcessorSet::all()) const;

  /// A name whose cubin runs on every device, or else \p Arch.
  Processor chooseGPUName(Processor Arch) const;

private:
  enum class Strength { Advice, Preferred, Required };

  void addBounds();
  void sortNeeds();
  Strength getStrength(const Need &Cause, Capability Needed) const;
  std::optional<Processor> chooseProcessor(ProcessorSet Among) const;
  std::optional<Processor> rank(ProcessorSet Among,
                                llvm::ArrayRef<Requirement> Wishes) const;
  PTXVersion chooseVersion(Processor P) const;

  Request Asked;
  llvm::SmallVector<Device, 2> Devices;
  llvm::SmallVector<Bound, 6> Bounds;
  Space Allowed;
  std::vector<Requirement> Distinct, Preferred, Advice;
};

/// Every conflict among \p Bounds and \p Code.
std::vector<Conflict> findConflicts(const Backend *LLVM,
                                    llvm::ArrayRef<Bound> Bounds,
                                    llvm::ArrayRef<Requirement> Code);

Reach findReach(const Problem &Posed);

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_RESOLVE_PROBLEM_H
