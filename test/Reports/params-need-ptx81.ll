; RUN: %python %S/Inputs/want.py %s
; CASE: A simulation passes about 6 KB of arguments by value on an A100, which only newer PTX versions allow.
; GIVEN: cuda=12.2 gpu=sm_80
; WANT: accept sm_80 ptx>=8.1

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out, ptr byval([750 x double]) align 8 %cfg) #0 {
  %p = getelementptr [750 x double], ptr %cfg, i32 0, i32 749
  %v = load double, ptr %p
  store double %v, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_80" "target-features"="+ptx75" }
