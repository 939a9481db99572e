; RUN: %python %S/Inputs/want.py %s
; CASE: A kernel written for Hopper reads its cluster index on an Ada card.
; GIVEN: cuda=12.2 gpu=sm_89
; WANT: reject clusterid

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.read.ptx.sreg.clusterid.x()

define ptx_kernel void @k(ptr %out) #0 {
  %c = call i32 @llvm.nvvm.read.ptx.sreg.clusterid.x()
  store i32 %c, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_89" "target-features"="+ptx82" }
