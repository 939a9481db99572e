; RUN: %python %S/Inputs/want.py %s
; CASE: Old library code uses the unsynchronised warp vote on Volta, and a toolkit upgrade raised the PTX version past its removal.
; GIVEN: cuda=12.0 gpu=sm_70
; WANT: accept sm_70 ptx<=6.3

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.vote.ballot(i1)

define ptx_kernel void @k(ptr %out, i32 %v) #0 {
  %p = icmp ne i32 %v, 0
  %m = call i32 @llvm.nvvm.vote.ballot(i1 %p)
  store i32 %m, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_70" "target-features"="+ptx64" }
