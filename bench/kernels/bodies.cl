// native_rsqrt promises what GLSL's inversesqrt does.
kernel void run(global float4 *pulls, global const float4 *bodies, int n) {
  int i = get_global_id(0);
  float3 own = bodies[i].xyz, pull = 0;
  for (int j = 0; j < n; j++) {
    float4 other = bodies[j];
    float3 way = other.xyz - own;
    float closeness = native_rsqrt(dot(way, way) + 0.01f);
    pull += way * (other.w * closeness * closeness * closeness);
  }
  pulls[i] = (float4)(pull, 0);
}
