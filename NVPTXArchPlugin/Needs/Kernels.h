//===- Kernels.h - Kernel attributes, in both spellings ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_NEEDS_KERNELS_H
#define NVPTXARCHPLUGIN_NEEDS_KERNELS_H

#include "Needs/NeedsBuilder.h"
#include "llvm/ADT/DenseMap.h"

namespace llvm {
class DataLayout;
class Function;
class MDOperand;
} // namespace llvm

namespace nvptx_arch {

/// Reads function attributes and nvvm.annotations alike.
class KernelReader {
public:
  KernelReader(const llvm::Module &M, NeedsBuilder &Builder);

  bool isKernel(const llvm::Function &F) const;
  /// Adds the needs of the parameters and launch bounds of \p Kernel.
  void read(const llvm::Function &Kernel, const Place &At,
            const llvm::DataLayout &Layout);

private:
  struct Annotation {
    llvm::StringRef Key;
    uint64_t Value;
  };

  void addAnnotation(const llvm::Function &F, llvm::StringRef Key,
                     const llvm::MDOperand &Value);
  llvm::ArrayRef<Annotation> getAnnotations(const llvm::Function &F) const;
  void readLaunchBounds(const llvm::Function &Kernel, const Place &At);
  void readParameters(const llvm::Function &Kernel, const Place &At,
                      const llvm::DataLayout &Layout);

  NeedsBuilder &Builder;
  llvm::DenseMap<const llvm::Function *, llvm::SmallVector<Annotation, 2>>
      Annotations;
};

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_NEEDS_KERNELS_H
