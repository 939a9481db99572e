; RUN: %python %S/Inputs/want.py %s
; CASE: A V100 user is moved to a CUDA 13 assembler, which cannot build for that card at all.
; GIVEN: cuda=13.0 gpu=sm_70
; WANT: reject sm_70

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define ptx_kernel void @k(ptr %out) #0 {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr i32, ptr %out, i32 %t
  store i32 %t, ptr %p
  ret void
}

attributes #0 = { "target-cpu"="sm_70" "target-features"="+ptx78" }
