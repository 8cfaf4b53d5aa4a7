#include "results.h"

constant sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
constant sampler_t mirrored = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_NEAREST;
#define AT (int2)(ID % 12, ID / 12)

kernel void flat(global uint *out, image2d_t floats2, image2d_t ints2, image1d_t uints1, sampler_t clamp,
                 sampler_t repeat, sampler_t linear) {
  BEGIN;
  int2 around = AT * 2 - 3;
  PUT4(read_imagef(floats2, AT)), PUT4(read_imagei(ints2, AT)), PUT4(read_imageui(uints1, AT.x));
  PUT4(read_imagef(floats2, edge, around)), PUT4(read_imagei(ints2, clamp, around));
  PUT4(read_imageui(uints1, edge, around.x + 0.25f));
  float2 scaled = (convert_float2(around) + 0.5f) / (float2)(12, 9);
  PUT4(read_imagef(floats2, mirrored, scaled)), PUT4(read_imagei(ints2, repeat, scaled));
  PUT4(convert_int4_rte(4 * read_imagef(floats2, linear, convert_float2(AT))));
  PUT(get_image_width(uints1)), PUT(get_image_height(floats2)), PUT(get_image_dim(ints2).x);
  PUT(get_image_channel_order(floats2)), PUT(get_image_channel_data_type(ints2));
}

// Vulkan samples these only by normalized coordinates.
kernel void deep(global uint *out, image3d_t floats3, image2d_t ints2, sampler_t clamp, sampler_t repeat) {
  BEGIN;
  int4 around = (int4)(AT * 2 - 3, ID % 9 - 1, 0);
  PUT4(read_imagef(floats3, edge, around)), PUT4(read_imagef(floats3, clamp, convert_float4(around) + 0.75f));
  PUT4(read_imagef(floats3, repeat, (convert_float4(around) + 0.5f) / (float4)(12, 9, 6, 1)));
  PUT4(read_imagei(ints2, clamp, around.xy)), PUT4(get_image_dim(floats3));
}

kernel void written(write_only image2d_t floats2, write_only image3d_t ints3, read_write image2d_t uints2) {
  write_imagef(floats2, AT, (float4)(ID, 1, -2, get_image_height(floats2)));
  write_imagei(ints3, (int4)(AT, ID % 6, 0), (int4)(-(int)ID, 2, 3, 4));
  write_imageui(uints2, AT, read_imageui(uints2, AT).wzyx + ID);
}
