; C's math functions, on float, on double, and on a long double that is a double.
; IN: 0xc0200000 0x41300000 0x0 0x7fc00000
; OUT: 0x3f800000 0x3f800000 0x0 0x40400000 0x3f800000 0xbf800000 0x41580000 0xc0000000 0xc0400000 0xc0000000
; OUT: -3 -1 -2 0xc1300000 0xc1840000 0x41300000 0xc0200000 0x80000000 0x0 0xc0200000
; OUT: 0x41300000 0xc1a00000 0xff800000 4 0x3f300000 0xc0000000 0xbf000000 0x3f800000 0x0 -4
; OUT: 0x3f800000 -1 3 -2147483648 -2147483648 -1 2147483647 2143289344 3223322623 3223322625
; OUT: 1093664769 0x41300000
target triple = "spirv64"

declare float @cosf(float)
declare float @__expf_finite(float)
declare float @logp1f(float)
declare double @logb(double)
declare double @fmodl(double, double)
declare float @remainderf(float, float)
declare float @fdimf(float, float)
declare double @ceil(double)
declare float @roundf(float)
declare float @nearbyintf(float)
declare i64 @llround(double)
declare i32 @lrintf(float)
declare float @copysignf(float, float)
declare float @fmaf(float, float, float)
declare float @fminf(float, float)
declare float @fmaxf(float, float)
declare float @fminimumf(float, float)
declare float @fmaximumf(float, float)
declare float @fminimum_numf(float, float)
declare float @fmaximum_numf(float, float)
declare double @scalbn(double, i32)
declare float @scalblnf(float, i64)
declare double @frexp(double, ptr addrspace(1))
declare float @modff(float, ptr addrspace(1))
declare void @sincosf(float, ptr, ptr addrspace(1))
declare float @remquof(float, float, ptr addrspace(1))
declare float @lgammaf_r(float, ptr addrspace(1))
declare i32 @ilogbf(float)
declare i64 @llogbf(float)
declare float @nanf(ptr)
declare float @nextupf(float)
declare float @nextdownf(float)
declare float @nexttowardf(float, double)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr float, ptr addrspace(1) %in, i32 0
  %x = load float, ptr addrspace(1) %x.at
  %y.at = getelementptr float, ptr addrspace(1) %in, i32 1
  %y = load float, ptr addrspace(1) %y.at
  %zero.at = getelementptr float, ptr addrspace(1) %in, i32 2
  %zero = load float, ptr addrspace(1) %zero.at
  %nan.at = getelementptr float, ptr addrspace(1) %in, i32 3
  %nan = load float, ptr addrspace(1) %nan.at
  %wide = fpext float %x to double
  %wide.y = fpext float %y to double
  %inf = fdiv float %y, %zero
  %cosf = call float @cosf(float %zero)
  %cosf.to = getelementptr i32, ptr addrspace(1) %out, i32 0
  store float %cosf, ptr addrspace(1) %cosf.to, align 4
  %__expf_finite = call float @__expf_finite(float %zero)
  %__expf_finite.to = getelementptr i32, ptr addrspace(1) %out, i32 1
  store float %__expf_finite, ptr addrspace(1) %__expf_finite.to, align 4
  %logp1f = call float @logp1f(float %zero)
  %logp1f.to = getelementptr i32, ptr addrspace(1) %out, i32 2
  store float %logp1f, ptr addrspace(1) %logp1f.to, align 4
  %logb = call double @logb(double %wide.y)
  %logb.narrow = fptrunc double %logb to float
  %logb.to = getelementptr i32, ptr addrspace(1) %out, i32 3
  store float %logb.narrow, ptr addrspace(1) %logb.to, align 4
  %fmodl = call double @fmodl(double %wide.y, double %wide)
  %fmodl.narrow = fptrunc double %fmodl to float
  %fmodl.to = getelementptr i32, ptr addrspace(1) %out, i32 4
  store float %fmodl.narrow, ptr addrspace(1) %fmodl.to, align 4
  %remainderf = call float @remainderf(float %y, float 4.0)
  %remainderf.to = getelementptr i32, ptr addrspace(1) %out, i32 5
  store float %remainderf, ptr addrspace(1) %remainderf.to, align 4
  %fdimf = call float @fdimf(float %y, float %x)
  %fdimf.to = getelementptr i32, ptr addrspace(1) %out, i32 6
  store float %fdimf, ptr addrspace(1) %fdimf.to, align 4
  %ceil = call double @ceil(double %wide)
  %ceil.narrow = fptrunc double %ceil to float
  %ceil.to = getelementptr i32, ptr addrspace(1) %out, i32 7
  store float %ceil.narrow, ptr addrspace(1) %ceil.to, align 4
  %roundf = call float @roundf(float %x)
  %roundf.to = getelementptr i32, ptr addrspace(1) %out, i32 8
  store float %roundf, ptr addrspace(1) %roundf.to, align 4
  %nearbyintf = call float @nearbyintf(float %x)
  %nearbyintf.to = getelementptr i32, ptr addrspace(1) %out, i32 9
  store float %nearbyintf, ptr addrspace(1) %nearbyintf.to, align 4
  %llround = call i64 @llround(double %wide)
  %llround.to = getelementptr i32, ptr addrspace(1) %out, i32 10
  store i64 %llround, ptr addrspace(1) %llround.to, align 4
  %lrintf = call i32 @lrintf(float %x)
  %lrintf.to = getelementptr i32, ptr addrspace(1) %out, i32 12
  store i32 %lrintf, ptr addrspace(1) %lrintf.to, align 4
  %copysignf = call float @copysignf(float %y, float %x)
  %copysignf.to = getelementptr i32, ptr addrspace(1) %out, i32 13
  store float %copysignf, ptr addrspace(1) %copysignf.to, align 4
  %fmaf = call float @fmaf(float %x, float %y, float %y)
  %fmaf.to = getelementptr i32, ptr addrspace(1) %out, i32 14
  store float %fmaf, ptr addrspace(1) %fmaf.to, align 4
  %fminf = call float @fminf(float %nan, float %y)
  %fminf.to = getelementptr i32, ptr addrspace(1) %out, i32 15
  store float %fminf, ptr addrspace(1) %fminf.to, align 4
  %fmaxf = call float @fmaxf(float %x, float %nan)
  %fmaxf.to = getelementptr i32, ptr addrspace(1) %out, i32 16
  store float %fmaxf, ptr addrspace(1) %fmaxf.to, align 4
  %fminimumf = call float @fminimumf(float %zero, float -0.0)
  %fminimumf.to = getelementptr i32, ptr addrspace(1) %out, i32 17
  store float %fminimumf, ptr addrspace(1) %fminimumf.to, align 4
  %fmaximumf = call float @fmaximumf(float -0.0, float %zero)
  %fmaximumf.to = getelementptr i32, ptr addrspace(1) %out, i32 18
  store float %fmaximumf, ptr addrspace(1) %fmaximumf.to, align 4
  %fminimum_numf = call float @fminimum_numf(float %nan, float %x)
  %fminimum_numf.to = getelementptr i32, ptr addrspace(1) %out, i32 19
  store float %fminimum_numf, ptr addrspace(1) %fminimum_numf.to, align 4
  %fmaximum_numf = call float @fmaximum_numf(float %y, float %nan)
  %fmaximum_numf.to = getelementptr i32, ptr addrspace(1) %out, i32 20
  store float %fmaximum_numf, ptr addrspace(1) %fmaximum_numf.to, align 4
  %scalbn = call double @scalbn(double %wide, i32 3)
  %scalbn.narrow = fptrunc double %scalbn to float
  %scalbn.to = getelementptr i32, ptr addrspace(1) %out, i32 21
  store float %scalbn.narrow, ptr addrspace(1) %scalbn.to, align 4
  %scalblnf = call float @scalblnf(float %x, i64 4294967296)
  %scalblnf.to = getelementptr i32, ptr addrspace(1) %out, i32 22
  store float %scalblnf, ptr addrspace(1) %scalblnf.to, align 4
  %slot23.to = getelementptr i32, ptr addrspace(1) %out, i32 23
  %frexp = call double @frexp(double %wide.y, ptr addrspace(1) %slot23.to)
  %frexp.narrow = fptrunc double %frexp to float
  %frexp.to = getelementptr i32, ptr addrspace(1) %out, i32 24
  store float %frexp.narrow, ptr addrspace(1) %frexp.to, align 4
  %slot25.to = getelementptr i32, ptr addrspace(1) %out, i32 25
  %modff = call float @modff(float %x, ptr addrspace(1) %slot25.to)
  %modff.to = getelementptr i32, ptr addrspace(1) %out, i32 26
  store float %modff, ptr addrspace(1) %modff.to, align 4
  %sine = alloca float
  %slot27.to = getelementptr i32, ptr addrspace(1) %out, i32 27
  call void @sincosf(float %zero, ptr %sine, ptr addrspace(1) %slot27.to)
  %sine.value = load float, ptr %sine
  %sine.value.to = getelementptr i32, ptr addrspace(1) %out, i32 28
  store float %sine.value, ptr addrspace(1) %sine.value.to, align 4
  %slot29.to = getelementptr i32, ptr addrspace(1) %out, i32 29
  %remquof = call float @remquof(float %y, float %x, ptr addrspace(1) %slot29.to)
  %remquof.to = getelementptr i32, ptr addrspace(1) %out, i32 30
  store float %remquof, ptr addrspace(1) %remquof.to, align 4
  %slot31.to = getelementptr i32, ptr addrspace(1) %out, i32 31
  %lgammaf_r = call float @lgammaf_r(float %x, ptr addrspace(1) %slot31.to)
  %ilogbf = call i32 @ilogbf(float %y)
  %ilogbf.to = getelementptr i32, ptr addrspace(1) %out, i32 32
  store i32 %ilogbf, ptr addrspace(1) %ilogbf.to, align 4
  %of.zero = call i32 @ilogbf(float %zero)
  %of.zero.to = getelementptr i32, ptr addrspace(1) %out, i32 33
  store i32 %of.zero, ptr addrspace(1) %of.zero.to, align 4
  %of.nan = call i32 @ilogbf(float %nan)
  %of.nan.to = getelementptr i32, ptr addrspace(1) %out, i32 34
  store i32 %of.nan, ptr addrspace(1) %of.nan.to, align 4
  %llogbf = call i64 @llogbf(float %inf)
  %llogbf.to = getelementptr i32, ptr addrspace(1) %out, i32 35
  store i64 %llogbf, ptr addrspace(1) %llogbf.to, align 4
  %quiet = call float @nanf(ptr null)
  %quiet.to = getelementptr i32, ptr addrspace(1) %out, i32 37
  store float %quiet, ptr addrspace(1) %quiet.to, align 4
  %nextupf = call float @nextupf(float %x)
  %nextupf.to = getelementptr i32, ptr addrspace(1) %out, i32 38
  store float %nextupf, ptr addrspace(1) %nextupf.to, align 4
  %nextdownf = call float @nextdownf(float %x)
  %nextdownf.to = getelementptr i32, ptr addrspace(1) %out, i32 39
  store float %nextdownf, ptr addrspace(1) %nextdownf.to, align 4
  %nexttowardf = call float @nexttowardf(float %y, double 0x4026000000000001)
  %nexttowardf.to = getelementptr i32, ptr addrspace(1) %out, i32 40
  store float %nexttowardf, ptr addrspace(1) %nexttowardf.to, align 4
  %stays = call float @nexttowardf(float %y, double %wide.y)
  %stays.to = getelementptr i32, ptr addrspace(1) %out, i32 41
  store float %stays, ptr addrspace(1) %stays.to, align 4
  ret void
}
