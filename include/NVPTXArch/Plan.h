//===- Plan.h - The fewest builds that serve some GPUs ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCH_PLAN_H
#define NVPTXARCH_PLAN_H

#include "NVPTXArch/Resolve.h"

namespace nvptx_arch {

struct Build {
  Target Built;
  llvm::SmallVector<Device, 4> Serves;
};

struct Plan {
  std::vector<Build> Cubins;
  /// Serves future GPUs, and the named ones that no cubin does.
  std::optional<Build> PTX;
  llvm::SmallVector<Device, 4> Unserved;
};

/// Plans for the GPUs of \p Asked, with the processors in \p Among.
Plan plan(const Request &Asked, ProcessorSet Among = ProcessorSet::all());

} // namespace nvptx_arch

#endif // NVPTXARCH_PLAN_H
