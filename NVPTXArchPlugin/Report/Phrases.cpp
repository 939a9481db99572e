//===- Phrases.cpp - Targets and sets of them in words --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Phrases.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace nvptx_arch;

std::string nvptx_arch::joinWith(ArrayRef<std::string> Items,
                                 StringRef Conjunction) {
  if (Items.size() < 2)
    return join(Items, "");
  return join(Items.drop_back(), ", ") + " " + Conjunction.str() + " " +
         Items.back();
}

std::string nvptx_arch::count(size_t Number, StringRef Noun) {
  return (Twine(Number) + " " + Noun + (Number == 1 ? "" : "s")).str();
}

template <typename T> static std::string getLabel(T Row) {
  return Row.getName().str();
}
static std::string getLabel(Driver Row) { return utostr(Row.getBranch()); }

template <typename T>
static std::string describeRuns(IndexSet<T> Members, IndexSet<T> Universe,
                                StringRef Conjunction) {
  SmallVector<std::string> Runs;
  bool IsOpen = false;
  for (IndexSet<T> Left = Members; !Left.empty();) {
    IndexSet<T> Gaps = (Universe - Members) & IndexSet<T>::from(Left.front());
    IndexSet<T> Run =
        Gaps.empty() ? Left : Left & IndexSet<T>::upTo(Gaps.front());
    Left = Left - Run;
    if (Run.size() < 3)
      for (T Member : Run)
        Runs.push_back(getLabel(Member));
    else if ((IsOpen = Gaps.empty()))
      Runs.push_back(getLabel(Run.front()) + " " + Conjunction.str() +
                     " newer");
    else if (Run.front() == Universe.front())
      Runs.push_back(getLabel(Run.back()) + " " + Conjunction.str() + " older");
    else
      Runs.push_back(getLabel(Run.front()) + " to " + getLabel(Run.back()));
  }
  return IsOpen ? join(Runs, ", ") : joinWith(Runs, Conjunction);
}

std::string nvptx_arch::describe(Target T) {
  return (T.Arch.getName() + ", PTX " + T.PTX.getName()).str();
}

std::string nvptx_arch::describe(ProcessorSet Processors) {
  return describeRuns(Processors, ProcessorSet::all(), "or");
}

std::string nvptx_arch::describe(VersionSet Versions) {
  return "PTX " + describeRuns(Versions, VersionSet::all(), "or");
}

std::string nvptx_arch::describe(ReleaseSet Releases) {
  ReleaseSet Toolkits = Releases & CudaRelease::getToolkits();
  return "CUDA " + describeRuns(Toolkits.empty() ? Releases : Toolkits,
                                CudaRelease::getToolkits(), "or");
}

std::string nvptx_arch::describe(DriverSet Drivers) {
  return "driver " + describeRuns(Drivers, DriverSet::all(), "or");
}

std::string nvptx_arch::describeChips(ProcessorSet Chips) {
  ProcessorSet Current = Processor::getChips().filter(
      [](Processor Chip) { return !Chip.isFormerName(); });
  return describeRuns(Chips & Current, Current, "and");
}

std::string nvptx_arch::describe(ArrayRef<Device> Devices) {
  SmallVector<std::string> Names;
  for (Device GPU : Devices)
    Names.push_back(GPU.getName());
  return joinWith(Names, "and");
}
