//===- File.cpp - The header and the needs of a PTX file ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVPTXArch/Needs.h"
#include "Subtarget/Errors.h"

using namespace llvm;
using namespace nvptx_arch;

Expected<PTXFile> nvptx_arch::analyzePTX(StringRef, StringRef Name) {
  return makeError(Name + ": PTX files cannot be read yet");
}
