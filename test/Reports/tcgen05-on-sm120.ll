; RUN: %python %S/Inputs/want.py %s
; CASE: A data-centre Blackwell kernel is built for a workstation Blackwell card, whose number is higher but which has no tensor memory.
; GIVEN: cuda=12.9 gpu=sm_120
; WANT: reject tcgen05

target triple = "nvptx64-nvidia-cuda"

declare void @llvm.nvvm.tcgen05.wait.st()

define ptx_kernel void @k(ptr %out) #0 {
  call void @llvm.nvvm.tcgen05.wait.st()
  store i32 1, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_120a" "target-features"="+ptx88" }
