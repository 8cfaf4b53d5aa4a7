#version 450
#extension GL_GOOGLE_include_directive : require
#define ELEMENT float
#include "arguments.glsl"
layout(local_size_x = 64) in;
shared float partial[64];

void main() {
  int self = int(gl_LocalInvocationID.x);
  float sum = 0;
  for (int i = int(gl_GlobalInvocationID.x); i < n; i += int(gl_NumWorkGroups.x * gl_WorkGroupSize.x))
    sum += source.at[i];
  partial[self] = sum;
  for (int half_count = 32; half_count > 0; half_count >>= 1) {
    barrier();
    if (self < half_count)
      partial[self] += partial[self + half_count];
  }
  if (self == 0)
    result.at[gl_WorkGroupID.x] = partial[0];
}
