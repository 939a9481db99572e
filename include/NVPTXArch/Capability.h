//===- Capability.h - What code may need, and where it exists ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCH_CAPABILITY_H
#define NVPTXARCH_CAPABILITY_H

#include "NVPTXArch/Targets.h"

namespace nvptx_arch {

/// What follows when a target lacks a capability.
enum class Effect : uint8_t {
  Required,  ///< LLVM or ptxas fails.
  Preserved, ///< LLVM silently drops or weakens something.
  Advised,   ///< The code compiles, but the user should know.
};

/// The tools by which a capability is judged.
struct Toolchain {
  /// Any of these will do. None stands for the newest that takes the processor.
  ReleaseSet Releases;
  /// LLVM's major version; 0 stands for any.
  unsigned LLVM = 0;
};

/// A feature of PTX or of LLVM's back end, or a limit on some amount.
class Capability : public Indexed<Capability> {
public:
  static unsigned count();
  /// The newest LLVM that any record names as a lower bound.
  static unsigned getLastNamedLLVM();

  /// The name of the record.
  llvm::StringRef getID() const;
  llvm::StringRef getName() const;
  /// How to do without it; may be empty.
  llvm::StringRef getHint() const;
  Effect getEffect() const;
  bool isLimit() const;
  /// Whether the device must have it as well as the target.
  bool bindsDevice() const;
  /// Whether it is only a warning until a toolkit or driver is named.
  bool awaitsRelease() const;

  /// The versions with which \p P has it, or has room for \p Amount.
  VersionSet getVersions(Processor P, Toolchain Tools,
                         uint64_t Amount = 0) const;
  /// Of a limit: the most that \p P allows with any of \p Versions.
  uint64_t getMaxAmount(Processor P, VersionSet Versions,
                        Toolchain Tools) const;
  /// Of a limit: the amount up to which it holds everywhere.
  uint64_t getSafeAmount() const;
};

} // namespace nvptx_arch

#endif // NVPTXARCH_CAPABILITY_H
