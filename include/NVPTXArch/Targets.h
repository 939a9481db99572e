//===- Targets.h - Processors, PTX versions, releases, drivers --*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCH_TARGETS_H
#define NVPTXARCH_TARGETS_H

#include "NVPTXArch/IndexSet.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

/// Every string that these classes return is constant and ends in a NUL.
namespace nvptx_arch {

class CudaRelease;
class Driver;
class Processor;
class PTXVersion;
using DriverSet = IndexSet<Driver>;
using ProcessorSet = IndexSet<Processor>;
using ReleaseSet = IndexSet<CudaRelease>;
using VersionSet = IndexSet<PTXVersion>;

/// A value of the .version directive.
class PTXVersion : public Indexed<PTXVersion> {
public:
  static unsigned count();
  static std::optional<PTXVersion> get(unsigned Major, unsigned Minor);
  /// Takes exactly the form "8.4".
  static std::optional<PTXVersion> parse(llvm::StringRef Name);
  /// Takes exactly the form "ptx84".
  static std::optional<PTXVersion> parseFeature(llvm::StringRef Name);
  /// The oldest version that LLVM's back end emits.
  static PTXVersion getLLVMFloor();

  llvm::StringRef getName() const;        ///< "8.4"
  llvm::StringRef getFeatureName() const; ///< "ptx84"
  unsigned getNumber() const;             ///< 84
};

/// A toolkit release.
class CudaRelease : public Indexed<CudaRelease> {
public:
  static unsigned count();
  static std::optional<CudaRelease> get(unsigned Major, unsigned Minor);
  /// The releases that can be installed; some numbers name only a driver.
  static ReleaseSet getToolkits();

  llvm::StringRef getName() const; ///< "12.4"
  unsigned getMajor() const;
  unsigned getMinor() const;
  PTXVersion getMaxPTX() const;
  /// What its ptxas takes as a --gpu-name.
  ProcessorSet getProcessors() const;
  /// The driver branch that came with it.
  Driver getDriver() const;
};

/// A driver branch.
class Driver : public Indexed<Driver> {
public:
  static unsigned count();

  unsigned getBranch() const;              ///< 550
  llvm::StringRef getFirstVersion() const; ///< "550.54.14", on Linux
  /// The newest release whose PTX it compiles.
  CudaRelease getRelease() const;
};

/// From the most portable to the least.
enum class Suffix : uint8_t { None, Family, Accelerated };

/// A value of the .target directive. A plain processor also names a chip.
class Processor : public Indexed<Processor> {
public:
  static unsigned count();
  static std::optional<Processor> get(unsigned Number,
                                      Suffix Form = Suffix::None);
  /// Takes exactly the form "sm_90a".
  static std::optional<Processor> parse(llvm::StringRef Name);
  static ProcessorSet getWith(Suffix Form);
  static ProcessorSet getChips() { return getWith(Suffix::None); }
  static ProcessorSet getTegras();

  llvm::StringRef getName() const;        ///< "sm_90a"
  llvm::StringRef getVirtualName() const; ///< "compute_90a"
  llvm::StringRef getEnumerator() const;  ///< "SM_90a"
  llvm::StringRef getFamilyName() const;  ///< "Hopper"
  unsigned getNumber() const;             ///< 90
  /// 900, the value of __CUDA_ARCH__.
  unsigned getSMID() const { return getNumber() * 10; }
  Suffix getSuffix() const;
  bool isTegra() const;
  bool supportsDouble() const;
  llvm::SmallVector<llvm::StringRef> getProducts() const;

  /// The processor without its suffix.
  Processor getBase() const;
  /// The processors of this number, with every suffix.
  ProcessorSet getForms() const;
  /// The same chip and suffix as other releases call it.
  std::optional<Processor> getOtherName() const;
  bool isFormerName() const { return getOtherName() > *this; }

  PTXVersion getMinPTX() const;
  /// The version that LLVM emits when it is given none.
  PTXVersion getDefaultPTX() const;
  /// The LLVM features that the name alone turns on.
  llvm::SmallVector<llvm::StringRef, 2> getImpliedFeatures() const;

  /// The releases that take it as a --gpu-name.
  ReleaseSet getReleases() const;
  /// The drivers that drive its chip.
  DriverSet getDrivers() const;
};

/// What the header of a PTX file states.
struct Target {
  Processor Arch;
  PTXVersion PTX;

  bool operator==(Target Other) const {
    return Arch == Other.Arch && PTX == Other.PTX;
  }
  bool operator!=(Target Other) const { return !(*this == Other); }
};

/// A GPU that code must run on.
class Device {
public:
  explicit Device(Processor P) : Chip(P.getBase()), Number(P.getNumber()) {}
  /// Also takes a GPU up to one major version past the table.
  static std::optional<Device> get(unsigned Number);

  /// The chip itself or, for a GPU past the table, the newest known one.
  Processor getChip() const { return Chip; }
  bool isPastTable() const { return Number != Chip.getNumber(); }
  std::string getName() const { return "sm_" + std::to_string(Number); }
  /// The processors whose PTX can be assembled for it.
  ProcessorSet getRunnablePTX() const;
  /// The processors whose cubins run on it.
  ProcessorSet getRunnableCubins() const;
  /// The releases that know it, under either name.
  ReleaseSet getReleases() const;
  DriverSet getDrivers() const;

  bool operator==(Device Other) const { return Number == Other.Number; }
  bool operator<(Device Other) const { return Number < Other.Number; }

private:
  Processor Chip;
  unsigned Number;
};

} // namespace nvptx_arch

#endif // NVPTXARCH_TARGETS_H
