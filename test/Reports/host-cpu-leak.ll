; RUN: %python %S/Inputs/want.py %s
; CASE: A kernel outlined from host code keeps the x86 CPU name and features of the function it came from.
; GIVEN: cuda=12.9 gpu=sm_80
; WANT: accept sm_80

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define ptx_kernel void @k(ptr %out) #0 {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr i32, ptr %out, i32 %t
  store i32 %t, ptr %p
  ret void
}

attributes #0 = { "target-cpu"="x86-64" "target-features"="+cx8,+sse2,+x87" }
