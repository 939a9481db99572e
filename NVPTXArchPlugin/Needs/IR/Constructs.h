//===- Constructs.h - The needs of intrinsics and plain IR ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_NEEDS_IR_CONSTRUCTS_H
#define NVPTXARCHPLUGIN_NEEDS_IR_CONSTRUCTS_H

#include "Needs/NeedsBuilder.h"

namespace llvm {
class Function;
class Instruction;
} // namespace llvm

namespace nvptx_arch {

class ConstructReader {
public:
  explicit ConstructReader(NeedsBuilder &) {}

  /// Globals, aliases, declarations and metadata.
  void readModule(const llvm::Module &) {}
  /// The signature and attributes of a definition, before its instructions.
  void readFunction(const llvm::Function &, const Place &) {}
  /// Each reachable instruction, calls to inline assembly included. \p At names
  /// it. The walk's cost is mostly this function's.
  void readInstruction(const llvm::Instruction &, const Place &) {}
};

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_NEEDS_IR_CONSTRUCTS_H
