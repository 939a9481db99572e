; RUN: %python %S/Inputs/want.py %s
; CASE: The build tool defaults to Turing and the user runs the resulting PTX on a Pascal card.
; GIVEN: cuda=12.9 gpu=sm_61
; WANT: accept sm_61

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define ptx_kernel void @k(ptr %out) #0 {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr i32, ptr %out, i32 %t
  store i32 %t, ptr %p
  ret void
}

attributes #0 = { "target-cpu"="sm_75" "target-features"="+ptx88" }
