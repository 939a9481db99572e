//===- Targets.cpp - The table as value types -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace nvptx_arch;
using namespace nvptx_arch::test;

TEST(Processor, EachNameParsesToItself) {
  for (Processor P : ProcessorSet::all())
    EXPECT_TRUE(Processor::parse(P.getName()) == P) << P.getName().str();
}

TEST(Processor, OnlyNamesParse) {
  unsigned Parsed = 0;
  for (unsigned Number = 0; Number < 1300; ++Number)
    for (const char *Ending : {"", "a", "f", "z", "aa", " "})
      for (const char *Start : {"sm_", "sm_0", "sm", "SM_", "sm_-"}) {
        std::string Name = Start + utostr(Number) + Ending;
        if (std::optional<Processor> P = Processor::parse(Name)) {
          EXPECT_EQ(P->getName().str(), Name);
          ++Parsed;
        }
      }
  EXPECT_EQ(Parsed, Processor::count());
  for (const char *Name : {"", "sm_", "sm_a", "sm_9a", "sm_4294967386"})
    EXPECT_FALSE(Processor::parse(Name)) << Name;
}

TEST(Processor, Fields) {
  Processor P = sm("100f");
  EXPECT_EQ(P.getVirtualName().str(), "compute_100f");
  EXPECT_EQ(P.getSMID(), 1000U);
  EXPECT_EQ(P.getSuffix(), Suffix::Family);
  EXPECT_EQ(P.getReleases().front().getName().str(), "12.9");
  EXPECT_EQ(sm("21").getVirtualName().str(), "compute_20");
  EXPECT_EQ(sm("72").getReleases().back().getName().str(), "12.9");
  EXPECT_TRUE(sm("101a").getOtherName() == sm("110a"));
  EXPECT_TRUE(sm("110").getOtherName() == sm("101"));
  EXPECT_TRUE(sm("87").isTegra());
  EXPECT_FALSE(sm("86").isTegra());
}

TEST(Processor, ImpliedFeatures) {
  EXPECT_EQ(join(sm("32").getImpliedFeatures(), " "), "ptx40 sm_32");
  EXPECT_EQ(join(sm("35").getImpliedFeatures(), " "), "sm_35");
}

TEST(Device, RunsWhatItsSuffixesAllow) {
  ProcessorSet PTX = Device(sm("103")).getRunnablePTX();
  EXPECT_TRUE(PTX.includes({sm("50"), sm("100f"), sm("103"), sm("103a")}));
  EXPECT_TRUE((PTX & ProcessorSet{sm("90a"), sm("100a"), sm("101f"), sm("120")})
                  .empty());
  EXPECT_TRUE(Device(sm("89")).getRunnableCubins() ==
              ProcessorSet({sm("80"), sm("86"), sm("89")}));
  EXPECT_TRUE(Device(sm("87")).getRunnableCubins() == ProcessorSet{sm("87")});
}

TEST(Device, DriversOutliveToolkits) {
  EXPECT_EQ(Device(sm("70")).getDrivers().back().getBranch(), 580U);
  EXPECT_EQ(Device(sm("70")).getReleases().back().getName().str(), "12.9");
}

TEST(Subtarget, Queries) {
  Subtarget Old =
      cantFail(Subtarget::parse("nvptx-nvidia-cuda", "sm_12", "+ptx14"));
  EXPECT_EQ(Old.getTargetString().str(), "sm_12");
  EXPECT_EQ(Old.getPTXVersionString().str(), "1.4");
  EXPECT_FALSE(Old.supportsDouble());
  EXPECT_FALSE(Old.use64BitAddresses());

  Subtarget New =
      cantFail(Subtarget::parse("nvptx64", "", "+sm_13,+ptx20,+ptx23"));
  EXPECT_TRUE(New.supportsDouble());
  EXPECT_TRUE(New.use64BitAddresses());
  EXPECT_TRUE(New.supportsSM(13));
  EXPECT_FALSE(New.supportsSM(20));
  EXPECT_TRUE(New.supportsPTX(23));
  EXPECT_FALSE(New.supportsPTX(30));
}

TEST(Subtarget, Faults) {
  auto FaultOf = [](StringRef Triple, StringRef CPU, StringRef Features) {
    return toString(Subtarget::parse(Triple, CPU, Features).takeError());
  };
  EXPECT_TRUE(holds(FaultOf("x86_64", "sm_80", ""), "not an NVPTX triple"));
  EXPECT_TRUE(holds(FaultOf("nvptx64", "sm_81", ""), "'sm_81' is not a known"));
  EXPECT_TRUE(
      holds(FaultOf("nvptx64", "sm_80", "+ptx89"), "unknown PTX version"));
  EXPECT_TRUE(holds(FaultOf("nvptx64", "sm_90", "+ptx70"), "needs PTX 7.8"));
}

TEST(DeclaredTarget, Reconciles) {
  DeclaredTarget Mixed =
      DeclaredTarget::parse("sm_75", "+sm_80,+ptx60,+ptx78,+ptx80,-ptx80");
  EXPECT_EQ(show(Target{*Mixed.Arch, *Mixed.PTX}), "sm_75 7.8");
  EXPECT_EQ(Mixed.Warnings.size(), 1U);

  Mixed.merge(DeclaredTarget::parse("sm_86", "+ptx71"));
  EXPECT_EQ(show(Target{*Mixed.Arch, *Mixed.PTX}), "sm_86 7.8");

  DeclaredTarget Leaked = DeclaredTarget::parse("x86-64", "+sse2,+ptx89");
  EXPECT_FALSE(Leaked.Arch || Leaked.PTX);
  EXPECT_EQ(Leaked.Warnings.size(), 2U);
}
