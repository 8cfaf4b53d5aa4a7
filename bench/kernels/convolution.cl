constant float weights[5] = {0.0625f, 0.25f, 0.375f, 0.25f, 0.0625f};

kernel void run(global float *blurred, global const float *image, int n) {
  int x = get_global_id(0), y = get_global_id(1);
  float sum = 0;
  for (int down = 0; down < 5; down++)
    for (int across = 0; across < 5; across++)
      sum += weights[down] * weights[across] * image[clamp(y + down - 2, 0, n - 1) * n + clamp(x + across - 2, 0, n - 1)];
  blurred[y * n + x] = sum;
}
