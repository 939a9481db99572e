; REQUIRES: llvm-22+
; RUN: %python %S/Inputs/want.py %s
; CASE: A kernel has a run-time-sized stack array and the JIT asks for the lowest PTX version that knows the device.
; GIVEN: cuda=12.8 gpu=sm_86
; WANT: accept sm_86 ptx>=7.3

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out, i32 %n) #0 {
  %buf = alloca i32, i32 %n
  store volatile i32 %n, ptr %buf
  %v = load volatile i32, ptr %buf
  store i32 %v, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_86" "target-features"="+ptx71" }
