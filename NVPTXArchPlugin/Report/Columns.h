//===- Columns.h - Text in aligned columns ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_REPORT_COLUMNS_H
#define NVPTXARCHPLUGIN_REPORT_COLUMNS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"
#include <string>
#include <vector>

namespace nvptx_arch {

using TextRow = std::vector<std::string>;

/// The last cell of a row is not padded, and sets no width.
inline void printColumns(llvm::ArrayRef<TextRow> Rows, llvm::raw_ostream &OS) {
  std::vector<size_t> Widths;
  for (const TextRow &Row : Rows) {
    Widths.resize(std::max(Widths.size(), Row.size()));
    for (size_t Column = 0; Column + 1 < Row.size(); ++Column)
      Widths[Column] = std::max(Widths[Column], Row[Column].size());
  }
  for (const TextRow &Row : Rows) {
    std::string Line;
    for (size_t Column = 0, End = 0; Column < Row.size(); ++Column) {
      Line.resize(End, ' ');
      Line += Row[Column];
      End += Widths[Column] + 2;
    }
    OS << llvm::StringRef(Line).rtrim() << '\n';
  }
}

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_REPORT_COLUMNS_H
