//===- Source.cpp - IR text, bitcode or PTX text in a buffer --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVPTXArch/Source.h"
#include "Apply/ReadModule.h"
#include "Apply/Rewrite.h"
#include "Apply/Shim.h"
#include "Report/Explainer.h"
#include "Subtarget/Errors.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace nvptx_arch;

static constexpr StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

Source::Source() = default;
Source::Source(Source &&) = default;
Source::~Source() = default;

/// PTX starts with a directive, after comments that IR cannot start with.
static bool looksLikePTX(StringRef Text) {
  Text = Text.ltrim();
  while (Text.consume_front("/*"))
    Text = Text.split("*/").second.ltrim();
  return Text.starts_with("//") || Text.starts_with(".") ||
         Text.starts_with("#");
}

static Error checkText(StringRef Text) {
  if (Text.trim().empty())
    return makeError("the input is empty");
  if (Text.starts_with("\xFF\xFE") || Text.starts_with("\xFE\xFF"))
    return makeError("the input is UTF-16, which neither LLVM nor ptxas reads; "
                     "save it as UTF-8");
  // NVRTC ends its PTX with a NUL.
  if (Text.rtrim('\0').contains('\0'))
    return makeError("the input is binary, but not LLVM bitcode");
  return Error::success();
}

/// ptxas takes compute_80 for sm_80.
static std::string getArchName(const PTXFile &File) {
  StringRef Name = File.Arch;
  return Name.consume_front("compute_") ? ("sm_" + Name).str() : Name.str();
}

static DeclaredTarget getDeclaredTarget(const PTXFile &File) {
  DeclaredTarget Declared = DeclaredTarget::parse(getArchName(File), "");
  Declared.PTX = PTXVersion::parse(File.Version);
  if (!Declared.PTX)
    Declared.warn("ignoring the unknown PTX version " + quote(File.Version));
  return Declared;
}

namespace {
/// A reader's only diagnostics are about debug information that it drops.
struct Silence : DiagnosticHandler {
  bool handleDiagnostics(const DiagnosticInfo &) override { return true; }
};
} // namespace

Expected<Source> Source::parse(MemoryBufferRef Buffer) {
  StringRef Name = Buffer.getBufferIdentifier(), Bytes = Buffer.getBuffer();
  if (Bytes.size() > MaxBytes)
    return makeError("the input is larger than " + Twine(MaxBytes >> 20) +
                     " MiB");
  Source Parsed;
  if (!isBitcode(Bytes)) {
    bool HasMark = Bytes.consume_front(ByteOrderMark);
    Parsed.Text = Bytes;
    if (Error NotText = checkText(Bytes))
      return NotText;
    if (looksLikePTX(Bytes)) {
      if (Error Malformed = analyzePTX(Bytes, Name).moveInto(Parsed.File))
        return Malformed;
      Parsed.Declared = ::getDeclaredTarget(Parsed.File);
      if (HasMark)
        Parsed.Declared.warn("ptxas fails on the byte-order mark at the start; "
                             "retargeting removes it");
      return Parsed;
    }
  }
  Parsed.Context = std::make_unique<LLVMContext>();
  Parsed.Context->setDiagnosticHandler(std::make_unique<Silence>());
  if (Error Malformed =
          readModule({Bytes, Name}, *Parsed.Context).moveInto(Parsed.M))
    return Malformed;
  return Parsed;
}

static bool hasHeader(const PTXFile &File, Target T) {
  return File.Version == T.PTX.getName() &&
         getArchName(File) == T.Arch.getName();
}

Result Source::check(const Options &Limits) const {
  if (M)
    return nvptx_arch::check(*M, Limits);
  Result Outcome = judge({Limits, Declared, File.Required}, Host::Verifier);
  if (Outcome.Chosen && !hasHeader(File, *Outcome.Chosen)) {
    Outcome.Suggested = Outcome.Chosen;
    Diagnostic &Shown = Outcome.addError(
        "no known ptxas takes " +
        quote(".version " + File.Version + " .target " + File.Arch));
    Shown.File = File.Required.SourceName;
    Shown.Notes = {"retargeting would make it fit: " + Outcome.getSummary()};
  }
  return Outcome;
}

Result Source::retarget(const Options &Limits) {
  if (M)
    return nvptx_arch::retarget(*M, Limits);
  Request Asked = {Limits, Declared, File.Required};
  Result Outcome = judge(Asked, Host::Rewriter);
  if (!Outcome.Chosen)
    return Outcome;

  Target Chosen = *Outcome.Chosen;
  if (!hasHeader(File, Chosen)) {
    Result Refused;
    Explainer Words(Asked);
    DiagnosticList List(Refused.Diagnostics);
    for (const Need &Cause : File.Required.All)
      if (Cause.isUnchecked())
        List.add(Severity::Error, Words.explainUnchecked(Cause));
    if (!Refused) {
      Refused.Diagnostics.back().Notes.push_back(
          "the header is changed only where every statement is known to fit; "
          "the rest would fit " +
          Outcome.getSummary());
      return Refused;
    }
  }
  raw_string_ostream Stream(Outcome.PTX);
  writeWithHeader(Text, File.Version, File.Arch, Chosen, Stream);
  return Outcome;
}

Result Source::compile(const Options &Limits, CodeGenSettings Settings) {
  return M ? compileVerified(*M, Limits, Settings) : retarget(Limits);
}

void Source::writeModule(raw_ostream &OS, bool AsBitcode) const {
  if (AsBitcode)
    WriteBitcodeToFile(*M, OS);
  else
    OS << *M;
}

Expected<Request> Source::getRequest(const Options &Limits) {
  if (!M)
    return Request{Limits, Declared, File.Required};
  if (!isForNVPTX(*M))
    return makeForeignError(*M);
  File.Required = analyzeModule(*M);
  Declared = nvptx_arch::getDeclaredTarget(*M);
  return Request{Limits, Declared, File.Required, &getLinkedBackend()};
}
