#version 450
#extension GL_GOOGLE_include_directive : require
#define ELEMENT float
#include "arguments.glsl"
layout(local_size_x = 16, local_size_y = 16) in;
const float weights[5] = {0.0625, 0.25, 0.375, 0.25, 0.0625};

void main() {
  int x = int(gl_GlobalInvocationID.x), y = int(gl_GlobalInvocationID.y);
  float sum = 0;
  for (int down = 0; down < 5; down++)
    for (int across = 0; across < 5; across++)
      sum += weights[down] * weights[across] * source.at[clamp(y + down - 2, 0, n - 1) * n + clamp(x + across - 2, 0, n - 1)];
  result.at[y * n + x] = sum;
}
