; Code is generated for the nearest pair that LLVM knows, under the real header.

; RUN: nvptx-target compile --cuda=12.8 --gpu=B200 %s -o %t.ptx
; RUN: FileCheck %s -DARCH=sm_100a -DPTX=8.7 -DID=1000 < %t.ptx
; RUN: %if ptxas %{ %tools/ptxas/12.8/bin/ptxas -arch sm_100a %t.ptx -o /dev/null %}

; RUN: nvptx-target compile --cuda=13.2 --arch=sm_103a --ptx=9.2 %s -o %t.ptx
; RUN: FileCheck %s -DARCH=sm_103a -DPTX=9.2 -DID=1030 < %t.ptx
; RUN: %if ptxas %{ %tools/ptxas/13.2/bin/ptxas -arch sm_103a %t.ptx -o /dev/null %}

; RUN: nvptx-target compile --arch=sm_107f %s | FileCheck %s -DARCH=sm_107f -DPTX=9.4 -DID=1070
; RUN: %if llvm-22+ %{ %llc -nvptx-arch-arch=sm_107f %s -o - | FileCheck %s -DARCH=sm_107f -DPTX=9.4 -DID=1070 %}

; CHECK:      .version [[PTX]]
; CHECK-NEXT: .target [[ARCH]]
; CHECK:      tcgen05.wait::ld
; CHECK:      [[ID]];

target triple = "nvptx64-nvidia-cuda"

@question = private constant [12 x i8] c"__CUDA_ARCH\00"
declare i32 @__nvvm_reflect(ptr)

define ptx_kernel void @k(ptr %out) {
  call void asm sideeffect "tcgen05.wait::ld.sync.aligned;", "~{memory}"()
  %arch = call i32 @__nvvm_reflect(ptr @question)
  store i32 %arch, ptr %out
  ret void
}
