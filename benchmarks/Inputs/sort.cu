// A large module: device-wide algorithms of CUB, for several types.

#include <cub/cub.cuh>

template <typename T> void sortAndScan(T *In, T *Out, int Count, size_t Bytes) {
  cub::DeviceRadixSort::SortPairs(In, Bytes, In, Out, In, Out, Count);
  cub::DeviceScan::InclusiveSum(In, Bytes, In, Out, Count);
}

template void sortAndScan(int *, int *, int, size_t);
template void sortAndScan(float *, float *, int, size_t);
template void sortAndScan(double *, double *, int, size_t);
template void sortAndScan(long *, long *, int, size_t);
template void sortAndScan(char *, char *, int, size_t);
template void sortAndScan(short *, short *, int, size_t);
template void sortAndScan(unsigned *, unsigned *, int, size_t);
template void sortAndScan(unsigned char *, unsigned char *, int, size_t);
template void sortAndScan(unsigned long *, unsigned long *, int, size_t);
