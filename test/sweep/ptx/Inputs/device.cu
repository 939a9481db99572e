// Device-wide CUB algorithms.
#include <cub/device/device_histogram.cuh>
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>

void run(void *scratch, size_t bytes, int *keys, float *values, int count) {
  cub::DeviceReduce::Max(scratch, bytes, values, values + count, count);
  cub::DeviceScan::ExclusiveSum(scratch, bytes, keys, keys, count);
  cub::DeviceRadixSort::SortKeys(scratch, bytes, keys, keys + count, count);
  cub::DeviceHistogram::HistogramEven(scratch, bytes, values, keys, 9, 0.f, 1.f,
                                      count);
}
