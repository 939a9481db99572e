; Parameter, shared and constant bytes, with the share of each item.

; RUN: not nvptx-target check --cuda=12.2 --arch=sm_61 %s 2>&1 | FileCheck %s --check-prefixes=CHECK,SMALL --implicit-check-not=error:
; RUN: not nvptx-target check --cuda=12.4 --arch=sm_61 %s 2>&1 | FileCheck %s --implicit-check-not=error:

target triple = "nvptx64-nvidia-cuda"

; CHECK-DAG: error: 65540 bytes of constant memory is over the limit of 65536
; CHECK-DAG: note: bytes by variable: table: 65536, extra: 4
@table = addrspace(4) global [65536 x i8] zeroinitializer
@extra = addrspace(4) global i32 0

; A kernel's callees count, and other kernels do not. CUDA 12.4 allows more.
; SMALL-DAG: error: 50000 bytes of static shared memory is over the limit of 49152
; SMALL-DAG: note: bytes by variable: outer: 30000, inner: 20000
@outer = internal addrspace(3) global [30000 x i8] undef
@inner = internal addrspace(3) global [20000 x i8] undef
@apart = internal addrspace(3) global [40000 x i8] undef

define void @callee() {
  store volatile i8 0, ptr addrspace(3) @inner
  ret void
}

define ptx_kernel void @caller() {
  store volatile i8 0, ptr addrspace(3) @outer
  call void @callee()
  ret void
}

; CHECK-DAG: error: 4360 bytes of kernel parameters is over the limit of 4352
; CHECK-DAG: note: bytes by argument: big: 4345, last: 8
define ptx_kernel void @other(ptr byval([4345 x i8]) %big, i64 %last) {
  store volatile i8 0, ptr addrspace(3) @apart
  ret void
}
