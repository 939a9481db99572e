; RUN: %python %S/Inputs/want.py %s
; CASE: A broadcast captures about 40 KB by value, more than any GPU accepts as kernel arguments.
; GIVEN: cuda=12.4 gpu=sm_80
; WANT: reject param

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out, ptr byval([5000 x double]) align 8 %cfg) #0 {
  %p = getelementptr [5000 x double], ptr %cfg, i32 0, i32 4999
  %v = load double, ptr %p
  store double %v, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_80" "target-features"="+ptx84" }
