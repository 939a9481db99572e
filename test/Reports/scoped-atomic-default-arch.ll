; RUN: %python %S/Inputs/want.py %s
; CASE: A block-scoped atomic is built for the default Maxwell target although the real card supports scopes.
; GIVEN: cuda=12.4 gpu=sm_75
; WANT: accept sm_75

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.atomic.add.gen.i.cta.i32.p0(ptr, i32)

define ptx_kernel void @k(ptr %out) #0 {
  %r = call i32 @llvm.nvvm.atomic.add.gen.i.cta.i32.p0(ptr %out, i32 1)
  ret void
}

attributes #0 = { "target-cpu"="sm_50" "target-features"="+ptx75" }
