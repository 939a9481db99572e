//===- Errors.h - Making errors, and quoting in them ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_SUBTARGET_ERRORS_H
#define NVPTXARCHPLUGIN_SUBTARGET_ERRORS_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"
#include <string>

namespace nvptx_arch {

inline llvm::Error makeError(const llvm::Twine &Message) {
  return llvm::createStringError(llvm::inconvertibleErrorCode(), Message);
}

/// Users' text for a message: in quotes, on one line, and of bounded length.
inline std::string quote(const llvm::Twine &Text) {
  constexpr size_t MaxLength = 400;
  std::string Shown = Text.str();
  if (Shown.size() > MaxLength)
    Shown.replace(MaxLength, std::string::npos, "...");
  for (char &Char : Shown)
    if (static_cast<unsigned char>(Char) < ' ')
      Char = '?';
  return "'" + Shown + "'";
}

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_SUBTARGET_ERRORS_H
