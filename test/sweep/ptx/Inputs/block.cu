// Block-level CUB, with no EmptyKernel to hold the processor.
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>

__global__ void normalize(const int *in, float *out) {
  using Scan = cub::BlockScan<int, 128>;
  using Reduce = cub::BlockReduce<int, 128>;
  __shared__ Scan::TempStorage scan;
  __shared__ Reduce::TempStorage reduce;
  int value = in[threadIdx.x], prefix;
  Scan(scan).InclusiveSum(value, prefix);
  out[threadIdx.x] = float(prefix) / Reduce(reduce).Sum(value);
}
