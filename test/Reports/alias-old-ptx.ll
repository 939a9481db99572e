; REQUIRES: llvm-19+
; RUN: %python %S/Inputs/want.py %s
; CASE: Two identical device functions were folded into an alias, in a module built with the default PTX version for Pascal.
; GIVEN: cuda=12.6 gpu=sm_61
; WANT: accept sm_61 ptx>=6.3

target triple = "nvptx64-nvidia-cuda"

@twice_too = alias i32 (i32), ptr @twice

define i32 @twice(i32 %x) noinline #0 {
  %y = shl i32 %x, 1
  ret i32 %y
}

define ptx_kernel void @k(ptr %out, i32 %v) #0 {
  %r = call i32 @twice_too(i32 %v)
  store i32 %r, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_61" }
