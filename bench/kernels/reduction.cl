kernel void run(global float *sums, global const float *x, int n) {
  local float partial[64];
  int self = get_local_id(0);
  float sum = 0;
  for (int i = get_global_id(0); i < n; i += get_global_size(0))
    sum += x[i];
  partial[self] = sum;
  for (int half_count = 32; half_count > 0; half_count >>= 1) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (self < half_count)
      partial[self] += partial[self + half_count];
  }
  if (self == 0)
    sums[get_group_id(0)] = partial[0];
}
