; RUN: %python %S/Inputs/want.py %s
; CASE: Library code does an acquire load on a Pascal card, which predates ordered memory operations.
; GIVEN: cuda=12.9 gpu=sm_61
; WANT: reject acquire

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out, ptr %flag) #0 {
  %v = load atomic i32, ptr %flag acquire, align 4
  store i32 %v, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_61" "target-features"="+ptx70" }
