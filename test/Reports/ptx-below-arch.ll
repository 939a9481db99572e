; RUN: %python %S/Inputs/want.py %s
; CASE: A hard-coded PTX version is older than the first one that knows the Ada card in the machine.
; GIVEN: cuda=12.4 gpu=sm_89
; WANT: accept sm_89 ptx>=7.8

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define ptx_kernel void @k(ptr %out) #0 {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr i32, ptr %out, i32 %t
  store i32 %t, ptr %p
  ret void
}

attributes #0 = { "target-cpu"="sm_89" "target-features"="+ptx75" }
