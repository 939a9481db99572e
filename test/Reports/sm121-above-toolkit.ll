; REQUIRES: llvm-22+
; RUN: %python %S/Inputs/want.py %s
; CASE: A GB10 owner gets the device name as the target, but the bundled assembler predates that chip and the kernel uses nothing specific to it.
; GIVEN: cuda=12.8 driver=13.0 gpu=sm_121
; WANT: accept sm_120 ptx<=8.7

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define ptx_kernel void @k(ptr %out) #0 {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr i32, ptr %out, i32 %t
  store i32 %t, ptr %p
  ret void
}

attributes #0 = { "target-cpu"="sm_121a" "target-features"="+ptx88" }
