//===- Verdict.cpp - A resolution as a result for some host ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Verdict.h"
#include "Report/Explainer.h"
#include "Report/Phrases.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace nvptx_arch;

namespace {

class Reporter {
public:
  Reporter(const Request &Asked, Host Caller, Result &Out)
      : Asked(Asked), Caller(Caller), Found(resolve(Asked)), Out(Out),
        List(Out.Diagnostics), Words(Asked) {}

  void run();

private:
  bool changesArch() const {
    return Asked.Declared.FutureDevice ||
           (Asked.Declared.Arch && *Asked.Declared.Arch != Found.Chosen->Arch);
  }
  bool changesPTX() const {
    return Asked.Declared.PTX && *Asked.Declared.PTX != Found.Chosen->PTX;
  }
  void add(Severity Level, std::string Message) {
    List.add(Level, {Level, std::move(Message), {}, Asked.Required.SourceName});
  }
  std::string describeDeclared() const;
  std::string describeUnforcedChange() const;
  std::string nameCure() const;
  std::optional<Target> findWithoutImpliedDevice() const;
  void reportConflicts();
  void refuseChange();
  void reportChange();
  void reportDefaultVersion();
  void reportDevices();
  void reportCode();

  const Request &Asked;
  Host Caller;
  Resolution Found;
  Result &Out;
  DiagnosticList List;
  Explainer Words;
};

} // namespace

std::string Reporter::describeDeclared() const {
  const DeclaredTarget &Declared = Asked.Declared;
  SmallVector<std::string, 2> Halves;
  if (Declared.FutureDevice)
    Halves.push_back(Declared.FutureDevice->getName());
  else if (Declared.Arch)
    Halves.push_back(Declared.Arch->getName().str());
  if (Declared.PTX)
    Halves.push_back(describe(VersionSet{*Declared.PTX}));
  return join(Halves, ", ");
}

/// The reason for leaving a target that has no conflict.
std::string Reporter::describeUnforcedChange() const {
  if (Asked.Declared.FutureDevice)
    return "the table does not know " + Asked.Declared.FutureDevice->getName();
  if (changesArch())
    return "arch=min asks for the most portable processor";
  if (Asked.Limits.WantedPTX == VersionChoice::Lowest)
    return "ptx=min asks for the lowest version";
  if (Asked.Limits.WantedPTX == VersionChoice::Highest)
    return "ptx=max asks for the highest version";
  return "that keeps the meaning of the code";
}

static std::string nameOffloadArch(Processor P) {
  return formatv("clang has fixed the processor; use --offload-arch={0}",
                 P.getName());
}

std::string Reporter::nameCure() const {
  Target T = *Found.Chosen;
  if (Caller == Host::Verifier)
    return "retargeting would make it fit: " + Out.getSummary();
  if (Caller == Host::CodeGenerator)
    return "this host generates code for a target of its own; give it " +
           Out.getSummary();
  if (changesArch() ? !Asked.LLVM->Processors.contains(T.Arch)
                    : !Out.LLC.KnowsTarget)
    return formatv("clang {0} does not know {1}; compile with -emit-llvm, and "
                   "then with 'nvptx-target compile'",
                   Asked.LLVM->Major, describe(T));
  if (changesArch())
    return nameOffloadArch(T.Arch);
  return formatv("clang has fixed the version; add --cuda-feature=+{0}",
                 T.PTX.getFeatureName());
}

/// What would fit, were it not for a device that the user has not named.
std::optional<Target> Reporter::findWithoutImpliedDevice() const {
  if (Found.Devices.empty() || !Asked.Limits.GPUs.empty())
    return std::nullopt;
  Options Limits = Asked.Limits;
  Limits.WantsLowestArch = true;
  return resolve(Asked.with(Limits)).Chosen;
}

void Reporter::reportConflicts() {
  for (const Conflict &Each : Found.Conflicts)
    List.add(Severity::Error, Words.explainRefusal(Each));
  std::vector<std::string> &Notes = Out.Diagnostics.back().Notes;
  const Reach &Elsewhere = Found.Alternatives;
  bool BlamesCode =
      any_of(Found.Conflicts, [](auto &Each) { return Each.Unmet.Cause; });
  if (BlamesCode && !Elsewhere.Chips.empty() && !Elsewhere.Toolkits.empty())
    Notes.push_back("this module can run on " + describeChips(Elsewhere.Chips) +
                    ", with " + describe(Elsewhere.Toolkits));

  std::optional<Target> Other = findWithoutImpliedDevice();
  if (Other && (Caller == Host::Clang || Caller == Host::ClangWithoutHook))
    Notes.push_back(nameOffloadArch(Other->Arch));
  else if (Other && BlamesCode)
    Notes.push_back(formatv("with no GPU named, the device is the declared "
                            "processor; gpu={0} would fit",
                            Other->Arch.getBase().getName()));
}

void Reporter::refuseChange() {
  Out.Suggested = Found.Chosen;
  for (const Conflict &Each : Found.Conflicts)
    List.add(Severity::Error, Words.explainRefusal(Each));
  if (Found.Conflicts.empty())
    add(Severity::Error, "the target is " + describeDeclared() + ", but " +
                             describeUnforcedChange());
  Out.Diagnostics.back().Notes.push_back(nameCure());
}

void Reporter::reportChange() {
  constexpr size_t MostReasons = 4;
  std::optional<Processor> Old = Asked.Declared.Arch;
  Processor New = Found.Chosen->Arch;
  bool IsNotable = Old && (Old->getNumber() != New.getNumber() ||
                           Old->getSuffix() < New.getSuffix());

  Diagnostic Shown = {Severity::Remark, "", {}, Asked.Required.SourceName};
  ArrayRef<Conflict> Reasons = Found.Conflicts;
  if (Reasons.empty())
    Shown.Message = describeUnforcedChange();
  else
    Shown = Words.explainChange(Reasons.front());
  for (const Conflict &Each :
       Reasons.take_front(MostReasons).drop_front(!Reasons.empty()))
    Shown.Notes.push_back("also, " + Words.explainChange(Each).Message);
  Shown.Message = "changed the target from " + describeDeclared() + " to " +
                  describe(*Found.Chosen) + ": " + Shown.Message;
  Shown.IsAboutChange = true;
  List.add(IsNotable ? Severity::Warning : Severity::Remark, std::move(Shown));
}

void Reporter::reportDefaultVersion() {
  Processor Arch = Found.Chosen->Arch;
  if (Out.LLC.KnowsTarget &&
      !getFittingVersions(Asked, Arch).contains(Arch.getDefaultPTX()))
    add(Severity::Warning,
        formatv("no PTX version is declared, and LLVM's default, {0}, does not "
                "fit; use {1}",
                Arch.getDefaultPTX().getName(), Out.getSummary()));
}

void Reporter::reportDevices() {
  const Options &Limits = Asked.Limits;
  if (Found.Devices.empty() && !Limits.Arch && !Limits.WantsLowestArch)
    add(Severity::Warning,
        formatv("no processor is declared and no GPU is named; taking the most "
                "portable, {0}",
                Found.Chosen->Arch.getName()));
  if (!Limits.Cuda)
    return;

  StringRef Name = Found.GPUName.getName();
  SmallVector<Device, 2> Unserved;
  for (Device GPU : Found.Devices) {
    bool CubinRuns = GPU.getRunnableCubins().contains(Found.GPUName);
    if (!GPU.getReleases().contains(*Limits.Cuda))
      add(Severity::Warning,
          formatv("CUDA {0} is older than {1}; its cubin for {2} {3}",
                  Limits.Cuda->getName(), GPU.getName(), Name,
                  CubinRuns ? "still runs there"
                            : "does not run there, so ship the PTX"));
    else if (!CubinRuns)
      Unserved.push_back(GPU);
  }
  if (!Unserved.empty() && !Limits.LoadingDriver)
    add(Severity::Warning,
        formatv("a cubin for {0} does not run on {1}; assemble the PTX for "
                "each GPU, or ship it",
                Name, describe(Unserved)));
}

void Reporter::reportCode() {
  for (const Conflict &Each : Found.Shortfalls)
    List.add(Severity::Warning, Words.explainShortfall(Each));
  for (const Need &Cause : Asked.Required.All)
    if (Cause.isUnchecked() && Cause.First.Where.contains(Found.Chosen->Arch))
      List.add(Severity::Warning, Words.explainUnchecked(Cause));
}

void Reporter::run() {
  for (const auto *Warnings :
       {&Asked.Limits.Warnings, &Asked.Declared.Warnings})
    for (const std::string &Warning : *Warnings)
      add(Severity::Warning, Warning);
  if (!Found.Chosen)
    return reportConflicts();

  Out.GPUName = Found.GPUName;
  Out.CubinRunsEverywhere = all_of(Found.Devices, [&](Device GPU) {
    return GPU.getRunnableCubins().contains(Found.GPUName);
  });
  Out.LLC.IsNeeded = Asked.LLVM;
  Out.LLC.KnowsTarget = !Asked.LLVM || Asked.LLVM->knows(*Found.Chosen);
  if ((changesArch() && Caller != Host::Rewriter) ||
      (changesPTX() && Caller != Host::Rewriter && Caller != Host::Clang))
    return refuseChange();

  Out.Chosen = Found.Chosen;
  if (changesArch() || changesPTX())
    reportChange();
  if (Caller == Host::Verifier && Asked.LLVM && Asked.Declared.Arch &&
      !Asked.Declared.PTX)
    reportDefaultVersion();
  reportDevices();
  reportCode();
}

Result nvptx_arch::judge(const Request &Asked, Host Caller, Result Start) {
  const DeclaredTarget &Declared = Asked.Declared;
  bool GeneratesAsWritten =
      Caller == Host::CodeGenerator || Caller == Host::ClangWithoutHook;
  if (!GeneratesAsWritten || !Declared.Arch || Declared.PTX) {
    Reporter(Asked, Caller, Start).run();
    return Start;
  }
  // Left as it is, the module gets the version that its processor implies.
  DeclaredTarget Completed = Declared;
  Completed.PTX = Asked.Limits.PTX.value_or(Declared.Arch->getDefaultPTX());
  return judge({Asked.Limits, Completed, Asked.Required, Asked.LLVM}, Caller,
               std::move(Start));
}
