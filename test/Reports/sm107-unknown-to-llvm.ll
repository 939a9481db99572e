; REQUIRES: llvm-22+
; RUN: %python %S/Inputs/want.py %s
; CASE: The device is newer than both LLVM and the toolkit, so only an older member of its family can be named.
; GIVEN: cuda=12.9 gpu=sm_107
; WANT: accept sm_103 ptx>=8.8

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.shfl.sync.bfly.i32(i32, i32, i32, i32)

define ptx_kernel void @k(ptr %out, i32 %v) #0 {
  %r = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %v, i32 4, i32 31)
  store i32 %r, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_107a" "target-features"="+ptx88" }
