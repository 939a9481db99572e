; RUN: %python %S/Inputs/want.py %s
; CASE: A CUDA header reads the active lane mask through inline asm and the compiler is fixed on PTX 6.1.
; GIVEN: cuda=12.2 gpu=sm_70
; WANT: accept sm_70 ptx>=6.2

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out) #0 {
  %m = call i32 asm sideeffect "activemask.b32 $0;", "=r"()
  store i32 %m, ptr %out
  ret void
}

attributes #0 = { "target-cpu"="sm_70" "target-features"="+ptx61" }
