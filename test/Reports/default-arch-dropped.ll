; RUN: %python %S/Inputs/want.py %s
; CASE: A Turing user leaves the compiler on its Maxwell default, which CUDA 13 no longer builds for.
; GIVEN: cuda=13.0 gpu=sm_75
; WANT: accept sm_75

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define ptx_kernel void @k(ptr %out) #0 {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr i32, ptr %out, i32 %t
  store i32 %t, ptr %p
  ret void
}

attributes #0 = { "target-cpu"="sm_50" "target-features"="+ptx88" }
