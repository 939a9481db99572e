; RUN: %python %S/Inputs/want.py %s
; CASE: The front end computes the PTX version from the toolkit number and lands on one that this LLVM has never heard of.
; GIVEN: cuda=13.1 gpu=sm_80
; WANT: accept sm_80 ptx<=9.0

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define ptx_kernel void @k(ptr %out) #0 {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr i32, ptr %out, i32 %t
  store i32 %t, ptr %p
  ret void
}

attributes #0 = { "target-cpu"="sm_80" "target-features"="+ptx91" }
