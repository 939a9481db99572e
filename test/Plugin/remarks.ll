; A change of version alone is a remark.
; RUN: %opt -passes='nvptx-arch<cuda=12.0>' -disable-output %s 2>&1 | count 0
; RUN: %opt -passes='nvptx-arch<cuda=12.0>' -pass-remarks=nvptx-arch -disable-output %s 2>&1 | FileCheck %s
; CHECK: remark: {{.*}}changed the target from sm_80, PTX 8.3 to sm_80, PTX 8.0: PTX 8.3 is too new
; CHECK: remark: {{.*}}the target is sm_80, PTX 8.0 (llc -mcpu=sm_80 -mattr=+ptx80; ptxas --gpu-name sm_80)

; RUN: %opt -passes='print<nvptx-arch>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=PRINT
; PRINT: processor sm_70 set by {{.*}}nanosleep{{.*}} in k
; PRINT: PTX 6.{{[23]}}

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k() "target-cpu"="sm_80" "target-features"="+ptx83" {
  call void asm sideeffect "nanosleep.u32 1;", ""()
  ret void
}
