// A new GPU and CUDA release are a change in td/ alone. Of the C++, only what
// includes a generated table is compiled again.

// UNSUPPORTED: sanitizers
// RUN: rm -rf %t && mkdir %t
// RUN: nvptx-arch-tblgen -I %source/td %s -gen-targets -o %t/Targets.inc
// RUN: nvptx-arch-tblgen -I %source/td %s -gen-capabilities -o %t/Capabilities.inc
// RUN: %cxx -std=c++17 -I %t -I %source/include -I %source/NVPTXArchPlugin \
// RUN:   -isystem %llvm-include -o %t/nvptx-target \
// RUN:   %source/NVPTXArchPlugin/Subtarget/Targets.cpp \
// RUN:   %source/NVPTXArchPlugin/Subtarget/Capability.cpp \
// RUN:   %build/NVPTXArchPlugin/CMakeFiles/nvptx-target.dir/Tool/*.o \
// RUN:   %build/lib/libNVPTXArch.a %build/lib/libNVPTXArchCore.a %llvm-library

include "NVPTXArch.td"

def PTX99 : PTXVersion<9, 9>;
defm CUDA200 : Release<20, 0, PTX99, 900, ".01">;
def Imagined : Family<"Imagined">;
def SM200 : Processor<200, Imagined, PTX99, CUDA200> { let Products = ["Z900"]; }
def SM200a : ArchForm<SM200>;

// RUN: not nvptx-target list --gpu=Z900
// RUN: %t/nvptx-target plan --cuda=20 --gpu=Z900,H100 | FileCheck %s --check-prefix=PLAN
// PLAN: cubin sm_90, PTX 9.9 for sm_90
// PLAN: cubin sm_200, PTX 9.9 for sm_200

// It inherits redux.sync, and gets its header although LLVM does not know it.
// RUN: %t/nvptx-target compile --driver=900 --arch=sm_200a %source/examples/warp_sum.ll \
// RUN:   | FileCheck %s --check-prefix=PTX
// PTX:      .version 9.9
// PTX-NEXT: .target sm_200a
// PTX:      redux.sync

// RUN: not %t/nvptx-target check --cuda=13.0 --arch=sm_200 %source/examples/warp_sum.ll 2>&1 \
// RUN:   | FileCheck %s --check-prefix=OLD
// OLD: CUDA 13.0 is too old for sm_200, which needs CUDA 20.0
