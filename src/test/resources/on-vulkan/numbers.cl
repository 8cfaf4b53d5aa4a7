#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#include "results.h"

kernel void conversions(global uint *out, global int *in) {
  BEGIN;
  int n = in[ID];
  long wide = upsample(n, (uint)in[ID + 50]);
  float f = (float)n / (1 << ID % 31) * 4;
  double d = (double)wide / (1L << ID);
  PUT(convert_char_sat(n >> ID % 32)), PUT(convert_ushort_sat(n >> ID % 32)), PUT(convert_uint_sat(wide >> ID));
  PUT(convert_int_sat_rte(f)), PUT(convert_int_sat_rtp(f)), PUT(convert_uint_sat_rtn(f)), PUT(convert_uchar_sat(f));
  PUT_LONG(convert_long_sat_rte(d)), PUT_LONG(convert_ulong_sat_rtp(d)), PUT(convert_int_sat(NAN));
  PUT_BITS(convert_float_rtz(n)), PUT_BITS(convert_float_rtp(n)), PUT_BITS(convert_float_rtn((uint)n));
  PUT_BITS(convert_float_rtp(wide)), PUT_BITS(convert_float_rtz(d)), PUT_BITS(convert_float_rtn(d));
  PUT_LONG(convert_double_rtp(wide)), PUT_LONG(convert_double_rtz((ulong)wide));
  PUT_LONG(rint(d)), PUT_LONG(round(d)), PUT_LONG(trunc(d));
}

kernel void integers(global uint *out, global int *in) {
  BEGIN;
  int a = in[ID], b = in[ID + 50], c = in[ID + 100];
  PUT(abs_diff(a, b)), PUT(add_sat(a, b)), PUT(sub_sat((uchar)a, (uchar)b)), PUT(hadd(a, b)), PUT(rhadd(a, b));
  PUT(clz(a >> ID % 32)), PUT(ctz((short)(a << ID % 32))), PUT(mul_hi(a, b)), PUT(mad_sat(a >> 14, b >> 14, c));
  PUT(rotate(a, b)), PUT(popcount(a)), PUT(mad24(a >> 20, b >> 20, c >> 8)), PUT(bitselect(a, b, c));
  PUT_LONG(mul_hi(upsample(a, (uint)b), upsample(c, (uint)a)));
  int4 v = vload4(ID, in);
  PUT4(select(v, -v, v.wzyx)), PUT4(shuffle2(v, ~v, as_uint4(v))), PUT(any(v)), PUT(all(v));
}

kernel void vectors(global uint *out, global uchar *in) {
  BEGIN;
  vstore3(vload3(ID, in + 1), 1, (global uchar *)next);
  vstore8(vload8(ID, (global short *)in + 1), 0, (global short *)next + 5);
  float4 f = convert_float4(vload4(ID, (global short *)in)) / 8;
  vstore_half4(f, 8, (global half *)next);
  vstore_half4_rtz(f, 9, (global half *)next);
  vstorea_half3_rtp(f.xyz, 10, (global half *)next);
  vstore_half(0.0f, 43, (global half *)next); // Intel's driver writes this padding too.
  vstore_half_rtn((double)f.w, 45, (global half *)next);
  vstore4(vload_half4(8, (global half *)next), 8, (global float *)next);
  ((global half *)next)[80] = (half)f.x * (half)0.5f + (half)f.y;
}
