kernel void run(global float4 *y, global const float4 *x, int n) {
  int i = get_global_id(0);
  if (i < n)
    y[i] = 0.5f * x[i] + y[i];
}
