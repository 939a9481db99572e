// Thrust algorithms. On newer GPUs, transform uses bulk copies.
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/transform.h>

long run(thrust::device_vector<float> &x, thrust::device_vector<float> &y) {
  thrust::transform(x.begin(), x.end(), y.begin(), y.begin(),
                    cuda::std::plus<float>());
  return thrust::count(y.begin(), y.end(), 0.f);
}
