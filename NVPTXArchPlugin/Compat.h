//===- Compat.h - Every difference between LLVM releases --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_COMPAT_H
#define NVPTXARCHPLUGIN_COMPAT_H

#include "llvm/Config/llvm-config.h"

namespace llvm {
class RecordKeeper;
} // namespace llvm

namespace nvptx_arch::compat {

#if LLVM_VERSION_MAJOR >= 20
using Records = const llvm::RecordKeeper;
#else
using Records = llvm::RecordKeeper;
#endif

} // namespace nvptx_arch::compat

#endif // NVPTXARCHPLUGIN_COMPAT_H
