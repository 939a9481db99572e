; Sums a value over a warp. The attributes ask for sm_80, which llc ignores.

target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.redux.sync.add(i32, i32)

define ptx_kernel void @warp_sum(ptr %values) #0 {
  %own = load i32, ptr %values
  %sum = call i32 @llvm.nvvm.redux.sync.add(i32 %own, i32 -1)
  store i32 %sum, ptr %values
  ret void
}

attributes #0 = { "target-cpu"="sm_80" "target-features"="+ptx70" }
