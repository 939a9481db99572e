; RUN: %python %S/Inputs/want.py %s
; CASE: An H100 user wants warp-group MMA, but the front end derives the target from the capability and never adds the suffix.
; GIVEN: cuda=12.4 gpu=sm_90
; WANT: accept sm_90a ptx>=8.0

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out) #0 {
  call void asm sideeffect "wgmma.fence.sync.aligned;", "~{memory}"()
  store i32 1, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx84" }
