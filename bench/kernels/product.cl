// The square of a matrix of n rows, in tiles.
kernel void run(global float *square, global const float *a, int n) {
  local float left[16][16], right[16][16];
  int x = get_local_id(0), y = get_local_id(1), column = get_global_id(0), row = get_global_id(1);
  float sum = 0;
  for (int start = 0; start < n; start += 16) {
    left[y][x] = a[row * n + start + x];
    right[y][x] = a[(start + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < 16; k++)
      sum += left[y][k] * right[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  square[row * n + column] = sum;
}
