kernel void print(global int *status, int n) {
  *status = printf("%d %s %v2hld\n", n, n < 0 ? "negative" : "other", (int2)(n, 8));
  printf("%ld%%\n", (long)n << 32);
}
