; RUN: %python %S/Inputs/want.py %s
; CASE: An H100 could do this tensor copy into CTA shared memory, but the spelling is newer than the CUDA 12.4 assembler.
; GIVEN: cuda=12.4 gpu=sm_90
; WANT: reject cp.async.bulk.tensor

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(i32 %dst, ptr %map, i32 %i, i32 %bar) #0 {
  call void asm sideeffect "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes [$0], [$1, {$2}], [$3];", "r,l,r,r,~{memory}"(i32 %dst, ptr %map, i32 %i, i32 %bar)
  ret void
}

attributes #0 = { "target-cpu"="sm_90a" "target-features"="+ptx84" }
