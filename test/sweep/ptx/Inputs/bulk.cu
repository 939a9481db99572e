// CUB on a tile that, from Hopper on, comes by a bulk copy newer than CUDA 12.4.
#include <cub/block/block_reduce.cuh>
#include <cuda/ptx>

__global__ void sum(const float *in, float *out) {
  using Reduce = cub::BlockReduce<float, 128>;
  __shared__ Reduce::TempStorage scratch;
  __shared__ alignas(16) float tile[128];
#if __CUDA_ARCH__ >= 900
  namespace ptx = cuda::ptx;
  __shared__ cuda::std::uint64_t barrier;
  if (threadIdx.x == 0) {
    ptx::mbarrier_init(&barrier, 1);
    ptx::cp_async_bulk(ptx::space_shared, ptx::space_global, tile, in,
                       sizeof tile, &barrier);
    ptx::mbarrier_arrive_expect_tx(ptx::sem_release, ptx::scope_cta,
                                   ptx::space_shared, &barrier, sizeof tile);
    while (!ptx::mbarrier_try_wait_parity(&barrier, 0))
      ;
  }
#else
  tile[threadIdx.x] = in[threadIdx.x];
#endif
  __syncthreads();
  out[threadIdx.x] = Reduce(scratch).Sum(tile[threadIdx.x]);
}
