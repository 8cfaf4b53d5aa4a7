#version 450
#extension GL_GOOGLE_include_directive : require
#define ELEMENT vec4
#include "arguments.glsl"
layout(local_size_x = 64) in;

void main() {
  int i = int(gl_GlobalInvocationID.x);
  vec3 own = source.at[i].xyz, pull = vec3(0);
  for (int j = 0; j < n; j++) {
    vec4 other = source.at[j];
    vec3 way = other.xyz - own;
    float closeness = inversesqrt(dot(way, way) + 0.01);
    pull += way * (other.w * closeness * closeness * closeness);
  }
  result.at[i] = vec4(pull, 0);
}
