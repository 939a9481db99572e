//===- Phrases.h - Targets and sets of them in words ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_REPORT_PHRASES_H
#define NVPTXARCHPLUGIN_REPORT_PHRASES_H

#include "NVPTXArch/Targets.h"
#include "llvm/ADT/ArrayRef.h"

namespace nvptx_arch {

/// "sm_90, PTX 8.4"
std::string describe(Target T);

// A set is not empty. Runs become "sm_80 or newer" or "12.4 to 12.6".
std::string describe(ProcessorSet Processors);
std::string describe(VersionSet Versions);
std::string describe(ReleaseSet Releases);
std::string describe(DriverSet Drivers);
/// "sm_80 and newer"
std::string describeChips(ProcessorSet Chips);
/// "sm_80, sm_86 and sm_90"
std::string describe(llvm::ArrayRef<Device> Devices);

/// "a, b or c"
std::string joinWith(llvm::ArrayRef<std::string> Items,
                     llvm::StringRef Conjunction);
/// "1 file", "2 files"
std::string count(size_t Number, llvm::StringRef Noun);

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_REPORT_PHRASES_H
