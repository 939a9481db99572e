//===- InlineAsm.h - The needs of inline assembly ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_NEEDS_PTX_INLINEASM_H
#define NVPTXARCHPLUGIN_NEEDS_PTX_INLINEASM_H

#include "Needs/NeedsBuilder.h"

namespace llvm {
class CallBase;
} // namespace llvm

namespace nvptx_arch {

class InlineAsmReader {
public:
  explicit InlineAsmReader(NeedsBuilder &Builder) : Builder(Builder) {}

  /// \p Call calls an InlineAsm.
  void readCall(const llvm::CallBase &Call, const Place &At);
  void readModuleAsm(llvm::StringRef Text);

private:
  NeedsBuilder &Builder;
};

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_NEEDS_PTX_INLINEASM_H
