// Each work-group reverses its part of `in`, through local memory. The result is scaled, and added to `out`.
// scripts/make-examples turns this file into reverse.ll.

kernel void reverse(global float *out, global const float *in, local float *part, float scale) {
    size_t place = get_local_id(0);
    part[place] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] += scale * part[get_local_size(0) - 1 - place];
}
