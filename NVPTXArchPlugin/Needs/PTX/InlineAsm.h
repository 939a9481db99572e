//===- InlineAsm.h - The needs of inline assembly ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_NEEDS_PTX_INLINEASM_H
#define NVPTXARCHPLUGIN_NEEDS_PTX_INLINEASM_H

#include "Needs/PTX/Scanner.h"

namespace llvm {
class CallBase;
class InlineAsm;
} // namespace llvm

namespace nvptx_arch {

class InlineAsmReader {
public:
  explicit InlineAsmReader(NeedsBuilder &Builder)
      : Builder(Builder), Reader(Builder) {}

  /// \p Call calls an InlineAsm.
  void readCall(const llvm::CallBase &Call, const Place &At);
  void readModuleAsm(llvm::StringRef Text);

  /// Those that the calls so far declare. The names live as long as the reader.
  llvm::ArrayRef<SharedVariable> getSharedVariables() const { return Shared; }

private:
  /// Also says whether the result holds for every call of the same InlineAsm.
  std::pair<const ptx::Fragment *, bool> scan(const llvm::CallBase &Call);

  NeedsBuilder &Builder;
  ptx::Scanner Reader;
  /// By the text as LLVM prints it, with one name for each type of register.
  llvm::StringMap<ptx::Fragment, llvm::BumpPtrAllocator> ByText;
  llvm::DenseMap<const llvm::Value *, const ptx::Fragment *> ByCallee;
  std::vector<SharedVariable> Shared;
};

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_NEEDS_PTX_INLINEASM_H
