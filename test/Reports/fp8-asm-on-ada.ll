; RUN: %python %S/Inputs/want.py %s
; CASE: An inline-asm FP8 conversion runs on Ada, which gained it in a later PTX version than Hopper did.
; GIVEN: cuda=12.4 gpu=sm_89
; WANT: accept sm_89 ptx>=8.1

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out, float %a, float %b) #0 {
  %r = call i16 asm "cvt.rn.satfinite.e4m3x2.f32 $0, $1, $2;", "=h,f,f"(float %a, float %b)
  store i16 %r, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_89" "target-features"="+ptx78" }
