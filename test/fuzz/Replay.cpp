//===- Replay.cpp - Runs a fuzz target on files, without libFuzzer --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fuzz.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

int main(int Argc, char **Argv) {
  for (const char *Path : ArrayRef(Argv, Argc).drop_front()) {
    auto File = ExitOnError()(errorOrToExpected(MemoryBuffer::getFile(Path)));
    LLVMFuzzerTestOneInput(File->getBuffer().bytes_begin(),
                           File->getBufferSize());
  }
}
