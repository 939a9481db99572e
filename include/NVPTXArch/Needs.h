//===- Needs.h - What code requires of its target ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCH_NEEDS_H
#define NVPTXARCH_NEEDS_H

#include "NVPTXArch/Capability.h"
#include "NVPTXArch/Subtarget.h"
#include "llvm/ADT/SmallVector.h"
#include <string>
#include <vector>

namespace llvm {
class ConstantInt;
class Module;
class Value;
} // namespace llvm

namespace nvptx_arch {

/// Where in a module or a PTX file something occurs.
struct Place {
  static constexpr unsigned NoRoutine = ~0U;

  /// An index into Needs::Routines.
  unsigned Routine = NoRoutine;
  /// The line of a PTX file.
  unsigned Line = 0;
  /// The instruction or global of a module.
  const llvm::Value *At = nullptr;
  /// The processors on which the code there is reachable.
  ProcessorSet Where = ProcessorSet::all();
};

/// One distinct cause, and all that it requires.
struct Need {
  /// The subject of a sentence: "'llvm.nvvm.redux.sync.add'".
  std::string What;
  /// Empty if the cause is unknown to the table, and so unchecked.
  llvm::SmallVector<Capability, 2> Capabilities;
  /// How much of a limit it takes.
  uint64_t Amount = 0;
  /// More for the reader, such as the share of each argument.
  std::string Detail;
  /// Whether LLVM must generate it, rather than pass text through.
  bool IsGenerated = true;
  /// Whether falling short is only worth a warning, whatever the capability.
  bool IsAdvice = false;

  Place First;
  unsigned Uses = 0;
  /// The routines that hold a use.
  llvm::SmallVector<unsigned, 2> Routines;

  bool isUnchecked() const { return Capabilities.empty(); }
};

/// A reference that is made only on some processors.
struct Edge {
  unsigned To;
  ProcessorSet Where;
};

/// A function with a body.
struct Routine {
  llvm::StringRef Name;
  bool IsKernel = false;
  /// Its definition. `Where` omits the processors on which it is dead code.
  Place Definition;
  std::vector<Edge> Callees;
};

/// The value that an instruction has on some processors.
struct Fold {
  const llvm::Value *Folded;
  llvm::ConstantInt *Value;
  ProcessorSet Where;
};

/// The result of reading a module or PTX text. It points into what was read,
/// and is stale once that changes.
struct Needs {
  std::vector<Need> All;
  std::vector<Routine> Routines;
  /// The module's identifier, or the name of the PTX file.
  std::string SourceName;
  /// The host code depends on the processor number of this module.
  bool KeepsNumber = false;
  /// Empty unless the module reflects on __CUDA_ARCH.
  std::vector<Fold> Folds;
};

/// Who will remove the code behind __CUDA_ARCH guards.
enum class GuardFolding {
  ByRewrite,
  /// LLVM's back end, which keeps the callees of the code that it removes.
  ByLLVM,
};

/// \p M must pass LLVM's verifier.
Needs analyzeModule(const llvm::Module &M,
                    GuardFolding Folding = GuardFolding::ByRewrite);

/// The target that the attributes of the definitions in \p M declare.
DeclaredTarget getDeclaredTarget(const llvm::Module &M);

/// What a PTX file declares and needs.
struct PTXFile {
  /// The operand of .version, and the processor among those of .target, as
  /// slices of the text.
  llvm::StringRef Version, Arch;
  Needs Required;
};

/// Fails if \p Text is not PTX. \p Name is for diagnostics.
llvm::Expected<PTXFile> analyzePTX(llvm::StringRef Text, llvm::StringRef Name);

} // namespace nvptx_arch

#endif // NVPTXARCH_NEEDS_H
