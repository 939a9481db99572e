//===- Machine.h - Asks the installed ptxas and driver ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_OPTIONS_MACHINE_H
#define NVPTXARCHPLUGIN_OPTIONS_MACHINE_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/VersionTuple.h"
#include <string>

namespace nvptx_arch {

/// 12040 is 12.4, as in CUDA_VERSION.
inline llvm::VersionTuple decodeCudaVersion(unsigned Encoded) {
  return llvm::VersionTuple(Encoded / 1000, Encoded % 1000 / 10);
}

/// The ptxas on PATH, or else in the usual toolkit folders.
llvm::Expected<std::string> findPtxas();
/// \p Path names a ptxas, its folder, or a toolkit.
llvm::Expected<std::string> findPtxasAt(llvm::StringRef Path);
llvm::Expected<llvm::VersionTuple> askPtxas(llvm::StringRef Path);

/// The CUDA version of the installed driver.
llvm::Expected<llvm::VersionTuple> askDriverVersion();
/// The compute capability of each visible device: 89 for 8.9.
llvm::Expected<llvm::SmallVector<unsigned>> askDeviceNumbers();

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_OPTIONS_MACHINE_H
