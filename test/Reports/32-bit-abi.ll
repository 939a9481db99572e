; RUN: %python %S/Inputs/want.py %s
; CASE: A module uses the 32-bit triple with a toolkit that has dropped 32-bit device code.
; GIVEN: cuda=12.8 gpu=sm_80
; WANT: reject 32-bit

target triple = "nvptx-nvidia-cuda"

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define ptx_kernel void @k(ptr %out) #0 {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr i32, ptr %out, i32 %t
  store i32 %t, ptr %p
  ret void
}

attributes #0 = { "target-cpu"="sm_80" "target-features"="+ptx70" }
