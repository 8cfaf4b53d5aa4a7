#version 450
#extension GL_GOOGLE_include_directive : require
#define ELEMENT vec4
#include "arguments.glsl"
layout(local_size_x = 64) in;

void main() {
  int i = int(gl_GlobalInvocationID.x);
  if (i < n)
    result.at[i] = 0.5 * source.at[i] + result.at[i];
}
