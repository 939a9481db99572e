// Inside clang only the version may change, and only where there is a hook.

// DEFINE: %{flags} = --offload-arch=sm_80 --cuda-feature=+ptx83 -mllvm -nvptx-arch-cuda=12.2
// RUN: %if llvm-22+ %{ %device %{flags} -O0 %s | FileCheck %s %}
// RUN: %if llvm-22+ %{ %device %{flags} -O3 -g %s | FileCheck %s %}
// CHECK:      .version 8.2
// CHECK-NEXT: .target sm_80

// RUN: %if !llvm-22+ %{ not %device %{flags} %s 2>&1 | FileCheck %s --check-prefix=FLAG %}
// FLAG: error: {{.*}}PTX 8.3 is too new
// FLAG: add --cuda-feature=+ptx82

// The output is that of stock clang with the right flag.
// RUN: %if llvm-22+ %{ %device %{flags} -O3 -ffast-math -fcuda-short-ptr %s > %t.ptx && \
// RUN:   clang -x cuda --cuda-device-only -nocudainc -nocudalib -S -o - --offload-arch=sm_80 \
// RUN:   --cuda-feature=+ptx82 -O3 -ffast-math -fcuda-short-ptr %s | diff - %t.ptx %}

// RUN: not %device --offload-arch=sm_90 --cuda-feature=+ptx83 -mllvm -nvptx-arch-gpu=L4 %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ARCH
// ARCH: error: {{.*}}code for sm_90 does not run on sm_89
// ARCH: use --offload-arch=sm_89

__attribute__((global)) void axpy(float A, float *X, float *Y) {
  __attribute__((shared)) volatile float Tile[32];
  Tile[(int)A] = *X;
  *Y += A * Tile[1];
}
