; RUN: %python %S/Inputs/want.py %s
; CASE: Differentiation adds a shadow copy of a shared array, and the two together pass 48 KB although each fits alone.
; GIVEN: cuda=12.2 gpu=sm_60
; WANT: reject shared

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [7000 x float] undef, align 4
@shadow = internal addrspace(3) global [7000 x float] undef, align 4

define ptx_kernel void @k(i32 %i) #0 {
  %p = getelementptr float, ptr addrspace(3) @tile, i32 %i
  %q = getelementptr float, ptr addrspace(3) @shadow, i32 %i
  %v = load volatile float, ptr addrspace(3) %p
  store volatile float %v, ptr addrspace(3) %q
  ret void
}

attributes #0 = { "target-cpu"="sm_60" "target-features"="+ptx75" }
