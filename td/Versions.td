//===- Versions.td - PTX versions, CUDA releases and driver branches ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Every version that ptxas takes. The manual omits 5.1.
foreach Minor = 0...5 in def PTX1#Minor : PTXVersion<1, Minor>;
foreach Minor = 0...3 in def PTX2#Minor : PTXVersion<2, Minor>;
foreach Minor = 0...1 in def PTX3#Minor : PTXVersion<3, Minor>;
def PTX32 : PTXVersion<3, 2> { let IsLLVMFloor = true; }
foreach Minor = 0...3 in def PTX4#Minor : PTXVersion<4, Minor>;
foreach Minor = 0...1 in def PTX5#Minor : PTXVersion<5, Minor>;
foreach Minor = 0...5 in def PTX6#Minor : PTXVersion<6, Minor>;
foreach Minor = 0...8 in def PTX7#Minor : PTXVersion<7, Minor>;
foreach Minor = 0...8 in def PTX8#Minor : PTXVersion<8, Minor>;
foreach Minor = 0...4 in def PTX9#Minor : PTXVersion<9, Minor>;

// A release, and the driver branch that came with it. The sources are NVIDIA's
// release notes and the release history in the PTX ISA manual.
multiclass Release<int major, int minor, PTXVersion maxPTX, int branch,
                   string rest = "", bit hasToolkit = true> {
  let HasToolkit = hasToolkit in
  def "" : CudaRelease<major, minor, maxPTX>;
  def Driver : Driver<branch, rest, !cast<CudaRelease>(NAME)>;
}

defm CUDA70  : Release< 7, 0, PTX42, 346, ".46">;
defm CUDA75  : Release< 7, 5, PTX43, 352, ".31">;
defm CUDA80  : Release< 8, 0, PTX50, 367, ".48">;
defm CUDA90  : Release< 9, 0, PTX60, 384, ".81">;
defm CUDA91  : Release< 9, 1, PTX61, 390, ".46">;
defm CUDA92  : Release< 9, 2, PTX62, 396, ".26">;
defm CUDA100 : Release<10, 0, PTX63, 410, ".48">;
defm CUDA101 : Release<10, 1, PTX64, 418, ".39">;
defm CUDA102 : Release<10, 2, PTX65, 440, ".33">;
defm CUDA110 : Release<11, 0, PTX70, 450, ".51.05">;
defm CUDA111 : Release<11, 1, PTX71, 455, ".23">;
defm CUDA112 : Release<11, 2, PTX72, 460, ".27.03">;
defm CUDA113 : Release<11, 3, PTX73, 465, ".19.01">;
defm CUDA114 : Release<11, 4, PTX74, 470, ".42.01">;
defm CUDA115 : Release<11, 5, PTX75, 495, ".29.05">;
defm CUDA116 : Release<11, 6, PTX76, 510, ".39.01">;
defm CUDA117 : Release<11, 7, PTX77, 515, ".43.04">;
defm CUDA118 : Release<11, 8, PTX78, 520, ".61.05">;
defm CUDA120 : Release<12, 0, PTX80, 525, ".60.13">;
defm CUDA121 : Release<12, 1, PTX81, 530, ".30.02">;
defm CUDA122 : Release<12, 2, PTX82, 535, ".54.03">;
defm CUDA123 : Release<12, 3, PTX83, 545, ".23.06">;
defm CUDA124 : Release<12, 4, PTX84, 550, ".54.14">;
defm CUDA125 : Release<12, 5, PTX85, 555, ".42.02">;
defm CUDA126 : Release<12, 6, PTX85, 560, ".28.03">;
defm CUDA127 : Release<12, 7, PTX86, 565, hasToolkit = false>;
defm CUDA128 : Release<12, 8, PTX87, 570, ".26">;
defm CUDA129 : Release<12, 9, PTX88, 575, ".51.03">;
defm CUDA130 : Release<13, 0, PTX90, 580, ".65.06">;
defm CUDA131 : Release<13, 1, PTX91, 590, ".44.01">;
defm CUDA132 : Release<13, 2, PTX92, 595, ".45.04">;
defm CUDA133 : Release<13, 3, PTX93, 610, ".43.02">;
defm CUDA134 : Release<13, 4, PTX94, 615>;
