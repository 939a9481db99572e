; Code behind a __CUDA_ARCH guard counts only where the guard leads to it.

; RUN: %opt -passes='nvptx-arch<arch=sm_75>' -S %s | FileCheck %s --check-prefix=OLD \
; RUN:   --implicit-check-not=redux --implicit-check-not='call i32 @__nvvm_reflect(ptr @arch'
; RUN: %opt -passes='nvptx-arch<arch=sm_80>' -S %s | FileCheck %s --check-prefix=NEW --implicit-check-not=elect.
; OLD: call i32 @__nvvm_reflect(ptr @ftz)
; NEW: redux.sync

; RUN: nvptx-target compile -O0 --cuda=12.4 --arch=sm_75 %s -o %t.ptx
; RUN: %if ptxas %{ %tools/ptxas/12.4/bin/ptxas -arch sm_75 %t.ptx -o /dev/null %}

; The guard brings a need with it.
; RUN: nvptx-target retarget --arch=sm_90 %s | FileCheck %s --check-prefix=HOPPER
; HOPPER: "+ptx80,+sm_90"

; Left as it is, LLVM would compile the guarded callee.
; RUN: not nvptx-target check --arch=sm_75 %s 2>&1 | FileCheck %s --check-prefix=CHECKED
; CHECKED: error: {{.*}}redux.sync{{.*}} needs sm_80
; CHECKED: retargeting removes it

target triple = "nvptx64-nvidia-cuda"

@arch = private constant [12 x i8] c"__CUDA_ARCH\00"
@ftz = private constant [11 x i8] c"__CUDA_FTZ\00"
declare i32 @__nvvm_reflect(ptr)

define internal i32 @fast(i32 %v) {
  %sum = call i32 asm "redux.sync.add.s32 $0, $1, -1;", "=r,r"(i32 %v)
  ret i32 %sum
}

define ptx_kernel void @k(ptr %out, i32 %v) {
entry:
  %slot = alloca i32
  %flushes = call i32 @__nvvm_reflect(ptr @ftz)
  %asked = call i32 @__nvvm_reflect(ptr @arch)
  store i32 %asked, ptr %slot
  %id = load i32, ptr %slot
  %is.new = icmp uge i32 %id, 800
  br i1 %is.new, label %new, label %done
new:
  %sum = call i32 @fast(i32 %v)
  %major = udiv i32 %id, 100
  switch i32 %major, label %done [i32 9, label %hopper]
hopper:
  call void asm sideeffect "{ .reg .pred p; elect.sync _|p, -1; }", ""()
  br label %done
done:
  %result = phi i32 [%flushes, %entry], [%sum, %new], [0, %hopper]
  store i32 %result, ptr %out
  ret void
}
