; RUN: %python %S/Inputs/want.py %s
; CASE: A Hopper user has a front end that stamps PTX 8.6 on a trivial kernel while the assembler comes from CUDA 12.4.
; GIVEN: cuda=12.4 gpu=sm_90
; WANT: accept sm_90 ptx<=8.4

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define ptx_kernel void @k(ptr %out) #0 {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr i32, ptr %out, i32 %t
  store i32 %t, ptr %p
  ret void
}

attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx86" }
