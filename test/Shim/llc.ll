; REQUIRES: llvm-22+

; With no -mcpu, llc emits the module's own target.
; RUN: %llc %s -o %t.ptx && FileCheck %s -DARCH=sm_86 -DPTX=7.8 < %t.ptx
; RUN: llc -mcpu=sm_86 -mattr=+ptx78 %s -o - | diff - %t.ptx
; RUN: %llc -O0 -asm-verbose=false -fp-contract=fast %s -o %t.ptx
; RUN: llc -O0 -asm-verbose=false -fp-contract=fast -mcpu=sm_86 -mattr=+ptx78 %s -o - | diff - %t.ptx
; CHECK:      .version [[PTX]]
; CHECK-NEXT: .target [[ARCH]]

; -mcpu is a pin, and -mattr is the declared version.
; RUN: %llc -mcpu=sm_90 %s -o - | FileCheck %s -DARCH=sm_90 -DPTX=7.8
; RUN: %llc -mattr=+ptx88 -nvptx-arch-cuda=12.2 %s -o - | FileCheck %s -DARCH=sm_86 -DPTX=8.2
; RUN: not %llc -mcpu=sm_90 -nvptx-arch-arch=sm_80 %s -o - 2>&1 | FileCheck %s --check-prefix=PINS
; PINS: error: '-mcpu=sm_90' and the option 'arch' pin different processors

; RUN: rm -f %t.ptx && not %llc -mcpu=sm_90 -nvptx-arch-gpu=T4 %s -o %t.ptx 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REFUSED
; RUN: not test -e %t.ptx
; REFUSED: error: {{.*}}code for sm_90 does not run on sm_75

; RUN: %llc -stop-after=finalize-isel %s -o - | FileCheck %s --check-prefix=MIR
; MIR: name: k
; RUN: not %llc -filetype=obj %s -o %t.o 2>&1 | FileCheck %s --check-prefix=OBJECT
; OBJECT: error: {{.*}}type

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out, float %a, float %b) "target-cpu"="sm_86" "target-features"="+ptx78" {
  %product = fmul float %a, %b
  %sum = fadd float %product, %a
  store float %sum, ptr %out
  ret void
}
