; REQUIRES: llvm-19+
; RUN: %python %S/Inputs/want.py %s
; CASE: The feature string enables a newer SM than the CPU attribute names, so instruction selection and the PTX header disagree.
; GIVEN: cuda=12.8 gpu=sm_75
; WANT: accept sm_75

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out, float %x) #0 {
  %h = fptrunc float %x to bfloat
  store bfloat %h, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_75" "target-features"="+sm_80,+ptx78" }
