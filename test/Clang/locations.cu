// DEFINE: %{flags} = --offload-arch=sm_90 --cuda-feature=+ptx83
// RUN: not %device %{flags} %s 2>&1 | FileCheck %s
// RUN: not %device %{flags} -O2 -g %s 2>&1 | FileCheck %s

// Only the code that survives optimization counts.
// RUN: %device %{flags} -O2 -DLIVE=false %s | FileCheck %s --check-prefix=DEAD
// DEAD: .target sm_90

#ifndef LIVE
#define LIVE true
#endif

__attribute__((device)) static void fence(bool IsLive) {
  if (IsLive)
    // CHECK: locations.cu:[[@LINE+2]]:{{[0-9]+}}: error: {{.*}}wgmma.fence{{.*}} needs sm_90a
    // CHECK: use --offload-arch=sm_90a
    asm volatile("wgmma.fence.sync.aligned;");
}

__attribute__((global)) void kernel() { fence(LIVE); }
