; RUN: %python %S/Inputs/want.py %s
; CASE: Math library code pulls in a double-precision approximate reciprocal square root while the module is left on a Kepler target and PTX 3.2.
; GIVEN: cuda=12.0 gpu=sm_60
; WANT: accept sm_60

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out, double %x) #0 {
  %r = call double asm "rsqrt.approx.ftz.f64 $0, $1;", "=d,d"(double %x)
  store double %r, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_35" "target-features"="+ptx32" }
