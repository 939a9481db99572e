; RUN: %python %S/Inputs/want.py %s
; CASE: A bfloat16 model runs on a T4 and the generated kernel converts with inline asm.
; GIVEN: cuda=12.2 gpu=sm_75
; WANT: reject bf16

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out, float %x) #0 {
  %r = call i16 asm "cvt.rn.bf16.f32 $0, $1;", "=h,f"(float %x)
  store i16 %r, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_75" "target-features"="+ptx82" }
