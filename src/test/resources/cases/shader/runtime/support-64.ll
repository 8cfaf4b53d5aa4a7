; The compiler's support functions for integers of 64 bits.
; OUT: 0x358e7470 0x7962fc96 0x64f6cd11 -1 0xe76f1b39 -1 0x8cad35a3 2 0x44e5ae7b 0 0xc7777777 0xcedcba98 0x2530eca9
; OUT: 0xcedcba98 0xc962fcb -1 0 0xb2a19080 0xf9db9753 -1 0x19db9753 0 0x64f6cd11 -1 0xe76f1b39 -1 0x8cad35a3 2
; OUT: 0x44e5ae7b 0 0x8cad35a3 2 0x358e7470 0x7962fc96 1 0xeca86420 0x9db97530 0 0x89abcdf0 0x31234567 0x89abcdf0
; OUT: 0x31234567 0x89abcdf0 0x31234567 0x51234567 0 0 1 2 33 4 5 30 0 1 1 63 0x98badcce 0x10325476 0 0xa0000000
; OUT: 0xfffffffe -1 0 0xc0000000 0xdea00000 0x5f300000 0 0xa0000000 0xfffffffe -1 0 0xc0000000 0 0xc3d40000 0
; OUT: 0x43e60000
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %handle, i32 0)
  %slot = alloca i64, align 8
  %r1 = call i64 @__muldi3(i64 -3540750043037027824, i64 1361266023)
  call void @put64(ptr addrspace(11) %out, i32 0, i64 %r1)
  %r2 = call i64 @__divdi3(i64 -3540750043037027824, i64 1361266023)
  call void @put64(ptr addrspace(11) %out, i32 2, i64 %r2)
  %r3 = call i64 @__moddi3(i64 -3540750043037027824, i64 1361266023)
  call void @put64(ptr addrspace(11) %out, i32 4, i64 %r3)
  %r4 = call i64 @__udivdi3(i64 -3540750043037027824, i64 1361266023)
  call void @put64(ptr addrspace(11) %out, i32 6, i64 %r4)
  %r5 = call i64 @__umoddi3(i64 -3540750043037027824, i64 1361266023)
  call void @put64(ptr addrspace(11) %out, i32 8, i64 %r5)
  %r6 = call i64 @__addvdi3(i64 -3540750043037027824, i64 1361266023)
  call void @put64(ptr addrspace(11) %out, i32 10, i64 %r6)
  %r7 = call i64 @__subvdi3(i64 -3540750043037027824, i64 1361266023)
  call void @put64(ptr addrspace(11) %out, i32 12, i64 %r7)
  %r8 = call i64 @__mulvdi3(i64 -3, i64 1361266023)
  call void @put64(ptr addrspace(11) %out, i32 14, i64 %r8)
  %r9 = call i64 @__ashldi3(i64 -3540750043037027824, i32 35)
  call void @put64(ptr addrspace(11) %out, i32 16, i64 %r9)
  %r10 = call i64 @__ashrdi3(i64 -3540750043037027824, i32 35)
  call void @put64(ptr addrspace(11) %out, i32 18, i64 %r10)
  %r11 = call i64 @__lshrdi3(i64 -3540750043037027824, i32 35)
  call void @put64(ptr addrspace(11) %out, i32 20, i64 %r11)
  %r12 = call i64 @__divmoddi4(i64 -3540750043037027824, i64 1361266023, ptr %slot)
  call void @put64(ptr addrspace(11) %out, i32 22, i64 %r12)
  %r13 = load i64, ptr %slot
  call void @put64(ptr addrspace(11) %out, i32 24, i64 %r13)
  %r14 = call i64 @__udivmoddi4(i64 -3540750043037027824, i64 1361266023, ptr %slot)
  call void @put64(ptr addrspace(11) %out, i32 26, i64 %r14)
  %r15 = load i64, ptr %slot
  call void @put64(ptr addrspace(11) %out, i32 28, i64 %r15)
  %r16 = call i64 @__udivmoddi4(i64 -3540750043037027824, i64 1361266023, ptr null)
  call void @put64(ptr addrspace(11) %out, i32 30, i64 %r16)
  %r17 = call i64 @__mulodi4(i64 -3540750043037027824, i64 1361266023, ptr %slot)
  call void @put64(ptr addrspace(11) %out, i32 32, i64 %r17)
  %r18 = load i32, ptr %slot
  call void @put(ptr addrspace(11) %out, i32 34, i32 %r18)
  %r19 = call i64 @__mulodi4(i64 -3540750043037027824, i64 2, ptr %slot)
  call void @put64(ptr addrspace(11) %out, i32 35, i64 %r19)
  %r20 = load i32, ptr %slot
  call void @put(ptr addrspace(11) %out, i32 37, i32 %r20)
  %r21 = call i64 @__negdi2(i64 -3540750043037027824)
  call void @put64(ptr addrspace(11) %out, i32 38, i64 %r21)
  %r22 = call i64 @__negvdi2(i64 -3540750043037027824)
  call void @put64(ptr addrspace(11) %out, i32 40, i64 %r22)
  %r23 = call i64 @__absvdi2(i64 -3540750043037027824)
  call void @put64(ptr addrspace(11) %out, i32 42, i64 %r23)
  %r24 = call i64 @__absvdi2(i64 1361266023)
  call void @put64(ptr addrspace(11) %out, i32 44, i64 %r24)
  %r25 = call i32 @__cmpdi2(i64 -3540750043037027824, i64 1361266023)
  call void @put(ptr addrspace(11) %out, i32 46, i32 %r25)
  %r26 = call i32 @__cmpdi2(i64 -3540750043037027824, i64 -3540750043037027824)
  call void @put(ptr addrspace(11) %out, i32 47, i32 %r26)
  %r27 = call i32 @__ucmpdi2(i64 -3540750043037027824, i64 1361266023)
  call void @put(ptr addrspace(11) %out, i32 48, i32 %r27)
  %r28 = call i32 @__clzdi2(i64 1361266023)
  call void @put(ptr addrspace(11) %out, i32 49, i32 %r28)
  %r29 = call i32 @__ctzdi2(i64 -3540750043037027824)
  call void @put(ptr addrspace(11) %out, i32 50, i32 %r29)
  %r30 = call i32 @__ffsdi2(i64 -3540750043037027824)
  call void @put(ptr addrspace(11) %out, i32 51, i32 %r30)
  %r31 = call i32 @__popcountdi2(i64 -3540750043037027824)
  call void @put(ptr addrspace(11) %out, i32 52, i32 %r31)
  %r32 = call i32 @__paritydi2(i64 -3540750043037027824)
  call void @put(ptr addrspace(11) %out, i32 53, i32 %r32)
  %r33 = call i32 @__paritydi2(i64 -3540750043037027823)
  call void @put(ptr addrspace(11) %out, i32 54, i32 %r33)
  %r34 = call i32 @__clrsbdi2(i64 -3540750043037027824)
  call void @put(ptr addrspace(11) %out, i32 55, i32 %r34)
  %r35 = call i32 @__clrsbdi2(i64 0)
  call void @put(ptr addrspace(11) %out, i32 56, i32 %r35)
  %r36 = call i64 @__bswapdi2(i64 -3540750043037027824)
  call void @put64(ptr addrspace(11) %out, i32 57, i64 %r36)
  %r37 = call i64 @__fixsfdi(float 0xC3D8000000000000)
  call void @put64(ptr addrspace(11) %out, i32 59, i64 %r37)
  %r38 = call i64 @__fixsfdi(float -2.75)
  call void @put64(ptr addrspace(11) %out, i32 61, i64 %r38)
  %r39 = call i64 @__fixunssfdi(float 0x43E8000000000000)
  call void @put64(ptr addrspace(11) %out, i32 63, i64 %r39)
  %r40 = call float @__floatdisf(i64 -5764607523034234880)
  call void @float(ptr addrspace(11) %out, i32 65, float %r40)
  %r41 = call float @__floatundisf(i64 -5764607523034234880)
  call void @float(ptr addrspace(11) %out, i32 66, float %r41)
  %r42 = call i64 @__fixdfdi(double 0xC3D8000000000000)
  call void @put64(ptr addrspace(11) %out, i32 67, i64 %r42)
  %r43 = call i64 @__fixdfdi(double -2.75)
  call void @put64(ptr addrspace(11) %out, i32 69, i64 %r43)
  %r44 = call i64 @__fixunsdfdi(double 0x43E8000000000000)
  call void @put64(ptr addrspace(11) %out, i32 71, i64 %r44)
  %r45 = call double @__floatdidf(i64 -5764607523034234880)
  call void @double(ptr addrspace(11) %out, i32 73, double %r45)
  %r46 = call double @__floatundidf(i64 -5764607523034234880)
  call void @double(ptr addrspace(11) %out, i32 75, double %r46)
  ret void
}

define internal void @put(ptr addrspace(11) %out, i32 %index, i32 %value) {
  %slot = getelementptr i32, ptr addrspace(11) %out, i32 %index
  store i32 %value, ptr addrspace(11) %slot, align 4
  ret void
}

define internal void @put64(ptr addrspace(11) %out, i32 %index, i64 %value) {
  %slot = getelementptr i32, ptr addrspace(11) %out, i32 %index
  store i64 %value, ptr addrspace(11) %slot, align 4
  ret void
}

; All NaNs are put alike.
define internal void @float(ptr addrspace(11) %out, i32 %index, float %value) {
  %nan = fcmp uno float %value, 0.0
  %plain = select i1 %nan, float 0x7FF8000000000000, float %value
  %slot = getelementptr i32, ptr addrspace(11) %out, i32 %index
  store float %plain, ptr addrspace(11) %slot, align 4
  ret void
}

; All NaNs are put alike.
define internal void @double(ptr addrspace(11) %out, i32 %index, double %value) {
  %nan = fcmp uno double %value, 0.0
  %plain = select i1 %nan, double 0x7FF8000000000000, double %value
  %slot = getelementptr i32, ptr addrspace(11) %out, i32 %index
  store double %plain, ptr addrspace(11) %slot, align 4
  ret void
}

declare i64 @__muldi3(i64, i64)
declare i64 @__divdi3(i64, i64)
declare i64 @__moddi3(i64, i64)
declare i64 @__udivdi3(i64, i64)
declare i64 @__umoddi3(i64, i64)
declare i64 @__addvdi3(i64, i64)
declare i64 @__subvdi3(i64, i64)
declare i64 @__mulvdi3(i64, i64)
declare i64 @__ashldi3(i64, i32)
declare i64 @__ashrdi3(i64, i32)
declare i64 @__lshrdi3(i64, i32)
declare i64 @__divmoddi4(i64, i64, ptr)
declare i64 @__udivmoddi4(i64, i64, ptr)
declare i64 @__mulodi4(i64, i64, ptr)
declare i64 @__negdi2(i64)
declare i64 @__negvdi2(i64)
declare i64 @__absvdi2(i64)
declare i32 @__cmpdi2(i64, i64)
declare i32 @__ucmpdi2(i64, i64)
declare i32 @__clzdi2(i64)
declare i32 @__ctzdi2(i64)
declare i32 @__ffsdi2(i64)
declare i32 @__popcountdi2(i64)
declare i32 @__paritydi2(i64)
declare i32 @__clrsbdi2(i64)
declare i64 @__bswapdi2(i64)
declare i64 @__fixsfdi(float)
declare i64 @__fixunssfdi(float)
declare float @__floatdisf(i64)
declare float @__floatundisf(i64)
declare i64 @__fixdfdi(double)
declare i64 @__fixunsdfdi(double)
declare double @__floatdidf(i64)
declare double @__floatundidf(i64)
