; OpenCL's functions that are a few exact operations, with their special values.
; LACKS: OpenCL.std
; IN: 0xc0300000 0x0 0x7fc00000 0x9e3ce508
; OUT: 0xbf800000 0x80000000 0x3f800000 0x0 1 -2147483648 2147483647 2147483647 3224371199 1
; OUT: 2139095039 2143289344 0x80000000 3224371201 49535 0xc0400000 0x3e800000 0xbf800000 1065353215 2
; OUT: 0xbf300000 0xc0000000 0xbf400000 0x3f800000 0x0 2143289344 0xc0300000 0xc0300000 0x0 0xbf800000
; OUT: 0xbfe00000 0x3f800000 0x3f000000 0xc1300000
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"B\00"

declare <4 x float> @_Z4signDv4_f(<4 x float>)
declare <4 x i32> @_Z5ilogbDv4_f(<4 x float>)
declare <4 x float> @_Z9nextafterDv4_fS_(<4 x float>, <4 x float>)
declare float @_Z9nextafterff(float, float)
declare half @_Z9nextafterDhDh(half, half)
declare float @_Z5fractfPU4AS11f(float, ptr addrspace(11))
declare float @_Z5frexpfPU4AS11i(float, ptr addrspace(11))
declare float @_Z4modffPU4AS11f(float, ptr addrspace(11))
declare float @_Z6sincosfPU4AS11f(float, ptr addrspace(11))
declare float @_Z3nanj(i32)
declare float @_Z4fmaxff(float, float)
declare float @_Z3minff(float, float)
declare float @_Z3maxff(float, float)
declare float @_Z5clampfff(float, float, float)
declare float @_Z3mixfff(float, float, float)
declare float @_Z4stepff(float, float)
declare float @_Z10smoothstepfff(float, float, float)
declare float @_Z5ldexpfi(float, i32)

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %x.at = getelementptr float, ptr addrspace(11) %in, i32 0
  %x = load float, ptr addrspace(11) %x.at
  %zero.at = getelementptr float, ptr addrspace(11) %in, i32 1
  %zero = load float, ptr addrspace(11) %zero.at
  %nan.at = getelementptr float, ptr addrspace(11) %in, i32 2
  %nan = load float, ptr addrspace(11) %nan.at
  %tiny.at = getelementptr float, ptr addrspace(11) %in, i32 3
  %tiny = load float, ptr addrspace(11) %tiny.at
  %v.0 = insertelement <4 x float> <float 0.0, float -0.0, float 0x7FF0000000000000, float 0.0>, float %x, i32 0
  %v = insertelement <4 x float> %v.0, float %nan, i32 3
  %sign = call <4 x float> @_Z4signDv4_f(<4 x float> %v)
  %sign.to = getelementptr i32, ptr addrspace(11) %out, i32 0
  store <4 x float> %sign, ptr addrspace(11) %sign.to, align 4
  %ilogb = call <4 x i32> @_Z5ilogbDv4_f(<4 x float> %v)
  %ilogb.to = getelementptr i32, ptr addrspace(11) %out, i32 4
  store <4 x i32> %ilogb, ptr addrspace(11) %ilogb.to, align 4
  %next = call <4 x float> @_Z9nextafterDv4_fS_(<4 x float> %v, <4 x float> <float 1.0, float 1.0, float 1.0, float 1.0>)
  %next.to = getelementptr i32, ptr addrspace(11) %out, i32 8
  store <4 x float> %next, ptr addrspace(11) %next.to, align 4
  %there = call float @_Z9nextafterff(float %zero, float -0.0)
  %there.to = getelementptr i32, ptr addrspace(11) %out, i32 12
  store float %there, ptr addrspace(11) %there.to, align 4
  %out.ward = call float @_Z9nextafterff(float %x, float -8.0)
  %out.ward.to = getelementptr i32, ptr addrspace(11) %out, i32 13
  store float %out.ward, ptr addrspace(11) %out.ward.to, align 4
  %h = fptrunc float %x to half
  %next.half = call half @_Z9nextafterDhDh(half %h, half 0.0)
  %next.half.bits = bitcast half %next.half to i16
  %next.half.word = zext i16 %next.half.bits to i32
  %next.half.to = getelementptr i32, ptr addrspace(11) %out, i32 14
  store i32 %next.half.word, ptr addrspace(11) %next.half.to, align 4
  %slot15.to = getelementptr i32, ptr addrspace(11) %out, i32 15
  %fract = call float @_Z5fractfPU4AS11f(float %x, ptr addrspace(11) %slot15.to)
  %fract.to = getelementptr i32, ptr addrspace(11) %out, i32 16
  store float %fract, ptr addrspace(11) %fract.to, align 4
  %slot17.to = getelementptr i32, ptr addrspace(11) %out, i32 17
  %below.one = call float @_Z5fractfPU4AS11f(float %tiny, ptr addrspace(11) %slot17.to)
  %below.one.to = getelementptr i32, ptr addrspace(11) %out, i32 18
  store float %below.one, ptr addrspace(11) %below.one.to, align 4
  %slot19.to = getelementptr i32, ptr addrspace(11) %out, i32 19
  %frexp = call float @_Z5frexpfPU4AS11i(float %x, ptr addrspace(11) %slot19.to)
  %frexp.to = getelementptr i32, ptr addrspace(11) %out, i32 20
  store float %frexp, ptr addrspace(11) %frexp.to, align 4
  %slot21.to = getelementptr i32, ptr addrspace(11) %out, i32 21
  %modf = call float @_Z4modffPU4AS11f(float %x, ptr addrspace(11) %slot21.to)
  %modf.to = getelementptr i32, ptr addrspace(11) %out, i32 22
  store float %modf, ptr addrspace(11) %modf.to, align 4
  %slot23.to = getelementptr i32, ptr addrspace(11) %out, i32 23
  %sincos = call float @_Z6sincosfPU4AS11f(float %zero, ptr addrspace(11) %slot23.to)
  %sincos.to = getelementptr i32, ptr addrspace(11) %out, i32 24
  store float %sincos, ptr addrspace(11) %sincos.to, align 4
  %quiet = call float @_Z3nanj(i32 0)
  %quiet.to = getelementptr i32, ptr addrspace(11) %out, i32 25
  store float %quiet, ptr addrspace(11) %quiet.to, align 4
  %fmax = call float @_Z4fmaxff(float %nan, float %x)
  %fmax.to = getelementptr i32, ptr addrspace(11) %out, i32 26
  store float %fmax, ptr addrspace(11) %fmax.to, align 4
  %min = call float @_Z3minff(float %zero, float %x)
  %min.to = getelementptr i32, ptr addrspace(11) %out, i32 27
  store float %min, ptr addrspace(11) %min.to, align 4
  %max = call float @_Z3maxff(float %zero, float %x)
  %max.to = getelementptr i32, ptr addrspace(11) %out, i32 28
  store float %max, ptr addrspace(11) %max.to, align 4
  %clamp = call float @_Z5clampfff(float %x, float -1.0, float 1.0)
  %clamp.to = getelementptr i32, ptr addrspace(11) %out, i32 29
  store float %clamp, ptr addrspace(11) %clamp.to, align 4
  %mix = call float @_Z3mixfff(float %x, float 1.25, float 0.25)
  %mix.to = getelementptr i32, ptr addrspace(11) %out, i32 30
  store float %mix, ptr addrspace(11) %mix.to, align 4
  %step = call float @_Z4stepff(float %x, float %zero)
  %step.to = getelementptr i32, ptr addrspace(11) %out, i32 31
  store float %step, ptr addrspace(11) %step.to, align 4
  %smooth = call float @_Z10smoothstepfff(float -1.0, float 1.0, float %zero)
  %smooth.to = getelementptr i32, ptr addrspace(11) %out, i32 32
  store float %smooth, ptr addrspace(11) %smooth.to, align 4
  %ldexp = call float @_Z5ldexpfi(float %x, i32 2)
  %ldexp.to = getelementptr i32, ptr addrspace(11) %out, i32 33
  store float %ldexp, ptr addrspace(11) %ldexp.to, align 4
  ret void
}
