; RUN: %python %S/Inputs/want.py %s
; CASE: A warp reduction is built for a P100 with no PTX feature given, so LLVM picks the oldest version for that chip.
; GIVEN: cuda=12.4 gpu=sm_60
; WANT: accept sm_60 ptx>=6.0

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.shfl.sync.down.i32(i32, i32, i32, i32)

define ptx_kernel void @k(ptr %out, i32 %v) #0 {
  %r = call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %v, i32 4, i32 31)
  store i32 %r, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_60" }
