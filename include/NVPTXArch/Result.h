//===- Result.h - A chosen target, and diagnostics as values ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCH_RESULT_H
#define NVPTXARCH_RESULT_H

#include "NVPTXArch/Resolve.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace nvptx_arch {

enum class Severity : uint8_t { Error, Warning, Remark };

/// One distinct cause.
struct Diagnostic {
  Severity Level = Severity::Error;
  std::string Message;
  std::vector<std::string> Notes;

  /// The source file or else the module's name. Unknown parts are empty or 0.
  std::string File;
  unsigned Line = 0, Column = 0;
  /// The function that holds the first use, and a kernel that reaches it.
  std::string Function, Kernel;
  unsigned Uses = 0;
  /// The first use itself. Null if a rewrite may have removed it.
  const llvm::Value *Origin = nullptr;

  /// Whether it announces a change of target.
  bool IsAboutChange = false;

  /// "error", "warning" or "remark".
  llvm::StringRef getLevelName() const;
  /// "scan.cu:41:9"
  std::string getLocation() const;
  /// The message, and a line for each note.
  std::string getBody() const;
  /// All of it, as compilers print it, in colour on a terminal.
  void print(llvm::raw_ostream &OS) const;
};

/// What llc's flags depend on, besides the target.
struct LLCContext {
  /// False for PTX text.
  bool IsNeeded = false;
  bool KnowsTarget = true;
  bool LacksTriple = false;
  bool HasShortPointers = false;

  std::vector<std::string> getFlags(Target T) const;
};

struct Result {
  /// Unset if there are errors, and for a module that is not for NVPTX.
  std::optional<Target> Chosen;
  /// The target that would fit, where the declared one may not be changed.
  std::optional<Target> Suggested;
  /// What to give ptxas as --gpu-name.
  Processor GPUName;
  /// Whether that cubin runs on every device. If not, ship the PTX.
  bool CubinRunsEverywhere = true;
  std::vector<Diagnostic> Diagnostics;
  /// Set by compilation, and by the retargeting of PTX text.
  std::string PTX;

  LLCContext LLC;

  /// Whether there are no errors.
  explicit operator bool() const;
  /// Makes this a failure.
  Diagnostic &addError(const llvm::Twine &Message);

  /// The flags with which llc emits the chosen or suggested target. For a
  /// target that LLVM does not know they are the plugin's.
  std::vector<std::string> getLLCFlags() const;
  /// "sm_90, PTX 8.4 (llc -mcpu=sm_90 -mattr=+ptx84; ptxas --gpu-name sm_90)"
  std::string getSummary() const;
  /// The errors and warnings.
  void print(llvm::raw_ostream &OS) const;
};

} // namespace nvptx_arch

#endif // NVPTXARCH_RESULT_H
