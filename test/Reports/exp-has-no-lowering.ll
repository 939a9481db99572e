; RUN: %python %S/Inputs/want.py %s
; CASE: A generic exponential intrinsic reaches the back end without having been mapped to libdevice.
; GIVEN: cuda=12.8 gpu=sm_80
; WANT: reject llvm.exp

target triple = "nvptx64-nvidia-cuda"

declare float @llvm.exp.f32(float)

define ptx_kernel void @k(ptr %out, float %x) #0 {
  %r = call float @llvm.exp.f32(float %x)
  store float %r, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_80" "target-features"="+ptx87" }
