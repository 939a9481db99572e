; REQUIRES: llvm-22+
; RUN: %python %S/Inputs/want.py %s
; CASE: Tensor-memory code for Jetson Thor still carries the CUDA 12 name of the chip after a move to CUDA 13.
; GIVEN: cuda=13.0 gpu=sm_110
; WANT: accept sm_110a ptx>=9.0

target triple = "nvptx64-nvidia-cuda"

declare void @llvm.nvvm.tcgen05.wait.ld()

define ptx_kernel void @k(ptr %out) #0 {
  call void @llvm.nvvm.tcgen05.wait.ld()
  store i32 1, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_101a" "target-features"="+ptx88" }
