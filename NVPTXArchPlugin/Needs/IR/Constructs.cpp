//===- Constructs.cpp - The needs of intrinsics and plain IR --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Needs/IR/Constructs.h"
