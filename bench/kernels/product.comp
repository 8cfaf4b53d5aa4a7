#version 450
#extension GL_GOOGLE_include_directive : require
#define ELEMENT float
#include "arguments.glsl"
layout(local_size_x = 16, local_size_y = 16) in;
shared float left[16][16], right[16][16];

void main() {
  int x = int(gl_LocalInvocationID.x), y = int(gl_LocalInvocationID.y);
  int column = int(gl_GlobalInvocationID.x), row = int(gl_GlobalInvocationID.y);
  float sum = 0;
  for (int start = 0; start < n; start += 16) {
    left[y][x] = source.at[row * n + start + x];
    right[y][x] = source.at[(start + y) * n + column];
    barrier();
    for (int k = 0; k < 16; k++)
      sum += left[y][k] * right[k][x];
    barrier();
  }
  result.at[row * n + column] = sum;
}
