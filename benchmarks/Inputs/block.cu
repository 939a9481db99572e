// A small module with much inline PTX: block-wide algorithms of CUB.

#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>

template <typename T> __global__ void rankAndSum(T *Data) {
  T Own[4];
  for (int Index = 0; Index < 4; ++Index)
    Own[Index] = Data[threadIdx.x * 4 + Index];
  cub::BlockRadixSort<T, 128, 4>().Sort(Own);
  cub::BlockScan<T, 128>().InclusiveSum(Own, Own);
  Data[threadIdx.x] = cub::BlockReduce<T, 128>().Sum(Own);
}

template __global__ void rankAndSum(int *);
template __global__ void rankAndSum(float *);
template __global__ void rankAndSum(double *);
