// A few image filters in OpenCL C. scripts/make-examples turns this file into filters.ll and filters.bc.

#define BINS 64

typedef struct {
    float gain;
    float gamma;
    int radius;
    uchar channel;
} Settings;

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
constant float weights[5] = {0.2270f, 0.1946f, 0.1216f, 0.0541f, 0.0162f};

__attribute__((noinline)) static float brightness(float4 pixel, uchar channel) {
    switch (channel) {
    case 0: return pixel.x;
    case 1: return pixel.y;
    case 2: return pixel.z;
    default: return dot(pixel.xyz, (float3)(0.2126f, 0.7152f, 0.0722f));
    }
}

kernel void blur(read_only image2d_t source, write_only image2d_t result, constant Settings *settings) {
    int2 place = (int2)(get_global_id(0), get_global_id(1));
    if (place.x >= get_image_width(source) || place.y >= get_image_height(source)) return;
    int radius = min(settings->radius, 4);
    float4 sum = 0;
    for (int step = -radius; step <= radius; step++) {
        sum += weights[abs(step)] * read_imagef(source, nearest, place + (int2)(step, 0));
    }
    write_imagef(result, place, clamp(pow(sum * settings->gain, (float4)settings->gamma), 0.0f, 1.0f));
}

__attribute__((reqd_work_group_size(BINS, 1, 1)))
kernel void histogram(global const uchar *pixels, global uint *counts, uint length, Settings settings) {
    local uint partial[BINS];
    size_t bin = get_local_id(0);
    partial[bin] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (size_t index = get_global_id(0); index < length; index += get_global_size(0)) {
        float4 pixel = convert_float4(vload4(index, pixels)) / 256;
        atomic_inc(&partial[convert_uchar_sat_rtz(brightness(pixel, settings.channel) * BINS)]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add(&counts[bin], partial[bin]);
}

kernel void dither(global uchar4 *pixels, global const Settings *presets, ulong seed) {
    size_t index = get_global_id(0);
    Settings settings = presets[get_group_id(0) % 3];
    uint noise[8] = {0};
    uint state = (uint)(seed >> 32) ^ (uint)index;
    #pragma nounroll
    for (int round = 0; round < settings.radius; round++) {
        state = rotate(state * 0x9e3779b1u, 13u) ^ (state << 7 | state >> 25);
        noise[round & 7] += state;
    }
    uchar4 grain = as_uchar4(noise[settings.channel & 7]) & (uchar4)3;
    uchar4 pixel = pixels[index];
    pixels[index] = select(add_sat(pixel, grain.wzyx), pixel, pixel == (uchar4)0);
}

kernel void tonemap(global float *radiance, global half *display, local float *peaks, float exposure) {
    size_t index = get_global_id(0);
    float4 color = vload4(index, radiance);
    color = any(isnan(color)) || isinf(color.w) ? (float4)0 : fmax(color, 0.0f);
    peaks[get_local_id(0)] = isfinite(exposure) ? length(color.xyz) : 1.0f;
    barrier(CLK_LOCAL_MEM_FENCE);
    float2 range[3] = {(float2)(0, 1), (float2)(0, 4), (float2)(1, 16)};
    float2 bounds = range[get_num_groups(0) % 3];
    float peak = clamp(peaks[get_local_size(0) - 1], bounds.x, bounds.y);
    float4 mapped = mix(native_exp(-color * exposure), sqrt(color / peak), smoothstep(0.0f, 1.0f, color));
    vstore4(mapped, index, radiance);
    vstore_half4(mapped, index, display);
}
