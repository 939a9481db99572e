//===- NeedsBuilder.h - Collects needs, one for each cause ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCHPLUGIN_NEEDS_NEEDSBUILDER_H
#define NVPTXARCHPLUGIN_NEEDS_NEEDSBUILDER_H

#include "NVPTXArch/Needs.h"
#include "Needs/Rules.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"

namespace nvptx_arch {

/// A reader looks a cause up once, keeps the handle, and reports each use.
class NeedsBuilder {
public:
  /// A handle. The default one needs nothing, and its uses are ignored.
  class Cause {
  public:
    explicit operator bool() const { return Index != None; }

  private:
    friend class NeedsBuilder;
    static constexpr unsigned None = ~0U;
    unsigned Index = None;
  };

  explicit NeedsBuilder(Needs &Result) : Result(Result) {}

  /// The cause that is described as \p What and has this match. \p IsGenerated
  /// is false for PTX text.
  Cause getCause(const RuleMatch &Match, const llvm::Twine &What,
                 bool IsGenerated);
  /// The same for capabilities that C++ names.
  Cause getCause(llvm::ArrayRef<Capability> Capabilities,
                 const llvm::Twine &What, bool IsGenerated = true);

  void addUse(Cause Used, const Place &At) {
    if (Used)
      record(Used.Index, At);
  }
  /// Adds a need that has a single use.
  Need &add(Capability Needed, const llvm::Twine &What, const Place &At);

  /// Returns the index that a Place gives for it.
  unsigned addRoutine(llvm::StringRef Name, bool IsKernel, Place Definition);
  void addCall(unsigned Caller, unsigned Callee,
               ProcessorSet Where = ProcessorSet::all());

  Needs &getResult() { return Result; }

private:
  struct KnownCause {
    Need Pattern;
    /// Indices into Needs::All, one for each distinct Place::Where.
    llvm::SmallVector<unsigned, 1> Instances;
  };

  void record(unsigned Index, const Place &At);

  Needs &Result;
  std::vector<KnownCause> Causes;
  llvm::StringMap<unsigned> CauseIndices;
};

} // namespace nvptx_arch

#endif // NVPTXARCHPLUGIN_NEEDS_NEEDSBUILDER_H
