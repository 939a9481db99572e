; RUN: nvptx-target needs %s | FileCheck %s
; CHECK:      processor sm_90a set by {{.*}}wgmma.fence{{.*}} at gemm.cu:12:3 in gemm
; CHECK-NEXT: PTX 8.0
; CHECK-NEXT: toolkit 12.0
; CHECK-NEXT: driver 525.60.13
; CHECK:      sm_80, PTX 7.0 {{.*}} sum
; CHECK-NEXT: sm_90a, PTX 8.0 {{.*}} gemm
; CHECK:      CUDA 11.0-11.8 12.0-
; CHECK:      sm_90 - yes

; RUN: not nvptx-target plan --cuda=12.8 --gpu=T4,H100,B200 %s 2>&1 | FileCheck %s --check-prefix=PLAN
; PLAN:      cubin sm_90a, PTX 8.{{[0-9]}} for sm_90
; PLAN-NEXT: gemm.cu:12:3: error: cannot serve sm_75 and sm_100: {{.*}}wgmma{{.*}} needs sm_90a{{$}}
; PLAN-NOT:  error

; RUN: nvptx-target list releases --gpu=V100 | FileCheck %s --check-prefix=LIST --implicit-check-not='{{^}}13.0'
; LIST: {{^}}12.9 8.8 575.51.03

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @sum() {
  call i32 asm sideeffect "redux.sync.add.s32 $0, 1, -1;", "=r"()
  ret void
}

define ptx_kernel void @gemm() !dbg !3 {
  call void asm sideeffect "wgmma.fence.sync.aligned;", ""(), !dbg !4
  ret void
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!2}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !DIFile(filename: "gemm.cu", directory: "/")
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: DebugDirectivesOnly)
!3 = distinct !DISubprogram(name: "gemm", file: !1, line: 10, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !2)
!4 = !DILocation(line: 12, column: 3, scope: !3)
