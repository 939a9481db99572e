//===- InlineAsm.cpp - The needs of inline assembly -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Needs/PTX/InlineAsm.h"

using namespace llvm;
using namespace nvptx_arch;

void InlineAsmReader::readCall(const CallBase &, const Place &At) {
  Builder.addUse(Builder.getCause(RuleMatch(), "inline assembly", false), At);
}

void InlineAsmReader::readModuleAsm(StringRef) {
  Builder.addUse(Builder.getCause(RuleMatch(), "module assembly", false), {});
}
