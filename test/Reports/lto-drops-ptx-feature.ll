; RUN: %python %S/Inputs/want.py %s
; CASE: The attributes are right, but the link step passes only the CPU to the back end, which ignores the PTX version on the function.
; GIVEN: cuda=12.6 gpu=sm_61
; WANT: accept sm_61 ptx>=6.0

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.shfl.sync.idx.i32(i32, i32, i32, i32)

define ptx_kernel void @k(ptr %out, i32 %v) #0 {
  %r = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %v, i32 4, i32 31)
  store i32 %r, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_61" "target-features"="+ptx85" }
