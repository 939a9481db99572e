; A module's short pointers are kept, exactly as LLVM's own option keeps them.

; RUN: nvptx-target compile --cuda=12.4 --arch=sm_80 %s -o %t.ptx | FileCheck %s
; RUN: llc -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 -mattr=+ptx83 -nvptx-short-ptr %s -o - | diff - %t.ptx
; RUN: llc -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 -mattr=+ptx83 %s -o - | not diff - %t.ptx
; RUN: %if ptxas %{ %tools/ptxas/12.4/bin/ptxas -arch sm_80 %t.ptx -o /dev/null %}
; CHECK: llc -mcpu=sm_80 -mattr=+ptx83 -nvptx-short-ptr

target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-i64:64-i128:128-v16:16-v32:32-n16:32:64"

@tile = external addrspace(3) global [0 x i8]

define ptx_kernel void @k(ptr addrspace(1) %out, i32 %i) "target-features"="+ptx83" {
  %at = getelementptr { ptr addrspace(3), i32 }, ptr addrspace(3) @tile, i32 %i, i32 1
  %generic = addrspacecast ptr addrspace(3) %at to ptr
  store ptr %generic, ptr addrspace(1) %out
  ret void
}
