; RUN: %opt -passes='nvptx-arch<cuda=12.4>' -S %s -o %t.ll 2>&1 | FileCheck %s --check-prefix=WHY
; RUN: FileCheck %s < %t.ll
; WHY: warning: {{.*}}changed the target from sm_120, PTX 8.7 to sm_90, PTX 8.{{[34]}}: CUDA 12.4 is too old for sm_120
; WHY: warning: {{.*}}its cubin for sm_90 does not run there, so ship the PTX

; A second run changes nothing and says nothing.
; RUN: %opt -passes='nvptx-arch<cuda=12.4>,nvptx-arch-verify<cuda=12.4>' -S < %t.ll > %t.again.ll 2>%t.err
; RUN: diff -I ModuleID %t.ll %t.again.ll && count 0 < %t.err

; The other spellings; a flag beats the environment, and a parameter beats both.
; RUN: %opt -passes=nvptx-arch -nvptx-arch-cuda=12.4 -S %s | FileCheck %s
; RUN: nvptx-target retarget --cuda=12.4 %s | FileCheck %s
; RUN: env NVPTX_ARCH_OPTIONS='cuda=12.4' %opt -passes=nvptx-arch -S %s | FileCheck %s
; RUN: env NVPTX_ARCH_OPTIONS='cuda=12.4' nvptx-target retarget %s | FileCheck %s
; RUN: env NVPTX_ARCH_OPTIONS='cuda=11.0' %opt -passes=nvptx-arch -nvptx-arch-cuda=12.4 -S %s | FileCheck %s
; RUN: %opt -passes='nvptx-arch< CUDA = 12040 >' -nvptx-arch-cuda=11.0 -S %s | FileCheck %s

; A default pipeline runs it unasked, but never undoes a named run.
; RUN: %opt -passes='default<O0>' -nvptx-arch-cuda=12.4 -S %s | FileCheck %s
; RUN: %opt -passes='nvptx-arch<cuda=12.4>,default<O0>' -nvptx-arch-cuda=11.0 -S %s | FileCheck %s

; RUN: not %opt -passes='nvptx-arch-verify<cuda=12.4>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=VERIFY
; VERIFY: error: {{.*}}CUDA 12.4 is too old for sm_120
; VERIFY: note: retargeting would make it fit: sm_90, PTX 8.{{[34]}} (llc -mcpu=sm_90 -mattr=+ptx8{{[34]}}; ptxas --gpu-name sm_90)

; RUN: not %opt -passes='nvptx-arch<gpu=T4,A100>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=COMMA
; COMMA: error: 'nvptx-arch<gpu=T4' is cut off: {{.*}} separate GPUs with '+'
; RUN: not %opt -passes='nvptx-arch<cuda=124>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=TYPO
; TYPO: error: {{.*}}did you mean '12.4'?

target triple = "nvptx64-nvidia-cuda"

; CHECK: define ptx_kernel void @k() #0
define ptx_kernel void @k() "target-cpu"="sm_120" "target-features"="+ptx87,+sm_120,+sse2" {
  ret void
}

; CHECK: define void @bare() #0
define void @bare() {
  ret void
}

; LLVM 18 ends at PTX 8.3.
; CHECK: attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx8{{[34]}},+sm_90" }
