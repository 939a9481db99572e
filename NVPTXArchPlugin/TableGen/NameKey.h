//===- NameKey.h - A processor name as one number ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_TABLEGEN_NAMEKEY_H
#define NVPTXARCHPLUGIN_TABLEGEN_NAMEKEY_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Endian.h"

namespace nvptx_arch {

inline constexpr unsigned NameHashBits = 10;

/// No other text has the key of a processor name: its two ends overlap, and so
/// tell its length too. There is no branch, as names come in no order that a
/// predictor could learn.
inline uint64_t getNameKey(llvm::StringRef Name) {
  using llvm::support::endian::read32le;
  bool HasLength = Name.size() - 4 <= 3;
  const char *const Starts[] = {"none", Name.data()};
  const char *Start = Starts[HasLength];
  return uint64_t(read32le(Start)) << 32 |
         read32le(Start + (Name.size() - 4) * HasLength);
}

inline unsigned hashNameKey(uint64_t Key, uint64_t Multiplier) {
  return Key * Multiplier >> (64 - NameHashBits);
}

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_TABLEGEN_NAMEKEY_H
