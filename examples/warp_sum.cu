// Sums a value over a warp, with an instruction that came with sm_80.

__device__ int warpSum(int Value) {
  int Sum;
  asm("redux.sync.add.s32 %0, %1, -1;" : "=r"(Sum) : "r"(Value));
  return Sum;
}

__global__ void sum(int *Values) { *Values = warpSum(*Values); }

void launch(int *Values) { sum<<<1, 32>>>(Values); }
