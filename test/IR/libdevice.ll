; libdevice holds code for newer GPUs behind guards, and is never refused.

; REQUIRES: cuda-headers, ptxas
; UNSUPPORTED: sanitizers

; RUN: nvptx-target check --arch=sm_50 %s 2>&1 | FileCheck %s
; CHECK-DAG: warning: the undefined function '__nv_expf': link libdevice.10.bc

; RUN: llvm-link %s %tools/cuda-12.9/nvvm/libdevice/libdevice.10.bc -o %t.whole.bc
; RUN: nvptx-target retarget --cuda=12.9 --gpu=sm_50 %t.whole.bc -o /dev/null 2>&1 | not grep -E 'error|unchecked'
; Older back ends lack an intrinsic that one of its functions uses from sm_75 on.
; RUN: %if llvm-22 %{ nvptx-target retarget --cuda=13.0 --gpu=sm_120 %t.whole.bc -o /dev/null %}

; RUN: llvm-link --only-needed %s %tools/cuda-12.9/nvvm/libdevice/libdevice.10.bc -o %t.bc
; RUN: nvptx-target compile --cuda=12.9 --gpu=sm_50 %t.bc -o %t.ptx
; RUN: %tools/ptxas/12.9/bin/ptxas -arch sm_50 %t.ptx -o /dev/null

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out, float %x, double %y) {
  %exp = call float @__nv_expf(float %x)
  %sin = call double @__nv_sin(double %y)
  store volatile float %exp, ptr %out
  store volatile double %sin, ptr %out
  ret void
}

declare float @__nv_expf(float)
declare double @__nv_sin(double)
