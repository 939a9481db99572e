//===- Verdicts.cpp - The verdict on each case for every target -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Reads JSON lines {"ir": text} or {"ptx": text}, and writes for each the
// versions with which `check` passes: a bit mask for each release and
// processor.

#include "NVPTXArch/Source.h"
#include "Report/JSON.h"
#include "llvm/Support/CommandLine.h"
#include <iostream>

using namespace llvm;
using namespace nvptx_arch;

static cl::list<std::string>
    Releases("cuda", cl::CommaSeparated,
             cl::desc("Releases to judge by, or none"));

static uint64_t getMask(const Request &Asked, Processor P) {
  Options Limits = Asked.Limits;
  Limits.GPUs = {Device(P)};
  // With a version declared, what LLVM only weakens never makes it fail.
  DeclaredTarget Declared = {P, VersionSet::all().front()};
  uint64_t Mask = 0;
  for (PTXVersion Version :
       getFittingVersions({Limits, Declared, Asked.Required, Asked.LLVM}, P)) {
    Mask |= uint64_t(1) << Version.getIndex();
  }
  return Mask;
}

static Expected<json::Value> judge(StringRef Line) {
  Expected<json::Value> Case = json::parse(Line);
  if (!Case)
    return Case.takeError();
  std::string Text = Case->getAsObject()->begin()->second.getAsString()->str();
  Expected<Source> Code = Source::parse(MemoryBufferRef(Text, "case"));
  if (!Code)
    return Code.takeError();
  Options Limits;
  Expected<Request> Asked = Code->getRequest(Limits);
  if (!Asked)
    return Asked.takeError();

  json::Object Fits;
  for (const std::string &Release : Releases) {
    Limits =
        cantFail(Options::parse(Release == "none" ? "" : "cuda=" + Release));
    json::Array Masks;
    for (Processor P : ProcessorSet::all())
      Masks.push_back(getMask(*Asked, P));
    Fits[Release] = std::move(Masks);
  }
  json::Array Unchecked;
  for (const Need &Cause : Asked->Required.All)
    if (Cause.isUnchecked())
      Unchecked.push_back(toText(Cause.What));
  return json::Object{{"fits", std::move(Fits)},
                      {"unchecked", std::move(Unchecked)}};
}

int main(int Argc, char **Argv) {
  cl::ParseCommandLineOptions(Argc, Argv);
  json::Array Processors, Versions;
  for (Processor P : ProcessorSet::all())
    Processors.push_back(P.getName());
  for (PTXVersion Version : VersionSet::all())
    Versions.push_back(Version.getName());
  outs() << json::Value(json::Object{{"processors", std::move(Processors)},
                                     {"versions", std::move(Versions)},
                                     {"llvm", getLinkedBackend().Major}})
         << '\n';

  std::ios::sync_with_stdio(false);
  for (std::string Line; std::getline(std::cin, Line);) {
    Expected<json::Value> Verdict = judge(Line);
    outs() << (Verdict ? *Verdict
                       : json::Object{{"error",
                                       toText(toString(Verdict.takeError()))}})
           << '\n';
  }
}
