//===- Features.cpp - Fuzzes a CPU and a feature string -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fuzz.h"
#include "NVPTXArch/Subtarget.h"

using namespace llvm;
using namespace nvptx_arch;

int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  auto [CPU, Features] =
      StringRef(reinterpret_cast<const char *>(Data), Size).split('\n');
  DeclaredTarget Declared = DeclaredTarget::parse(CPU, Features);
  Declared.merge(DeclaredTarget::parse(Features, CPU));

  if (auto Parsed =
          expectedToOptional(Subtarget::parse(DefaultTriple, CPU, Features))) {
    Target T = {Parsed->getProcessor(), Parsed->getPTXVersion()};
    DeclaredTarget Again = DeclaredTarget::parse("", getFeatureString(T));
    fuzz::require(Again.Arch == T.Arch && Again.PTX == T.PTX,
                  "the features that we write read back differently");
  }
  return 0;
}
