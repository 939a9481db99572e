//===- Options.h - The user's limits and pins -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCH_OPTIONS_H
#define NVPTXARCH_OPTIONS_H

#include "NVPTXArch/Targets.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace nvptx_arch {

/// One option as the user wrote it.
struct Setting {
  llvm::StringRef Name, Value;
};

/// The name and the help of an option, for front ends that offer it as a flag.
struct OptionInfo {
  llvm::StringRef Name, ValueName, Help;
  /// Whether the value is a list, whose items may be joined with '+'.
  bool IsList;
};

enum class VersionChoice : uint8_t { Nearest, Lowest, Highest };

struct Options {
  /// The toolkit whose ptxas will assemble the PTX.
  std::optional<CudaRelease> Cuda;
  /// The driver that will compile the PTX at load time.
  std::optional<Driver> LoadingDriver;
  /// The devices that the code must run on, in ascending order.
  llvm::SmallVector<Device, 2> GPUs;
  /// GPUs came from `all` or `all-major`.
  bool IsGPUGroup = false;

  std::optional<Processor> Arch;
  /// arch=min
  bool WantsLowestArch = false;
  std::optional<PTXVersion> PTX;
  /// ptx=min or ptx=max
  VersionChoice WantedPTX = VersionChoice::Nearest;

  /// About values past the table. Every result repeats them.
  std::vector<std::string> Warnings;

  /// Takes "cuda=12.4;gpu=sm_89". `auto` and paths run ptxas, and `native`
  /// loads the driver library.
  static llvm::Expected<Options> parse(llvm::StringRef Text);
  /// The last setting of each name counts; the others are not evaluated.
  static llvm::Expected<Options> parse(llvm::ArrayRef<Setting> Settings);
  /// Appends the settings in \p Text, which they point into.
  static llvm::Error split(llvm::StringRef Text,
                           llvm::SmallVectorImpl<Setting> &Settings);
  static llvm::SmallVector<OptionInfo, 5> getInfos();
};

} // namespace nvptx_arch

#endif // NVPTXARCH_OPTIONS_H
