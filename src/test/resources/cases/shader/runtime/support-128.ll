; The compiler's support functions for integers of 128 bits.
; OUT: 0xf23f0720 0xbe00fb23 0xf0a8fbfd 0xae3b7a5b 0xb858ea2a 0x64f6cd11 -1 -1 0xf78bea4a 0xcf823cd5 -1 -1 0x8b01b7e0
; OUT: 0x8cad359f 2 0 0x105310c0 0x504f9faf 0 0 0x1a579bf 0x413579be 0x76543211 0xcedcba98 0xef900001 0x9eeeeeee
; OUT: 0x76543210 0xcedcba98 0x64dfc963 0xc962fc9 -1 -1 0 0 0xc4d5e700 0x8091a2b3 0xeca8642 0xf9db9753 -1 -1 0xeca8642
; OUT: 0x19db9753 0 0 0xb858ea2a 0x64f6cd11 -1 -1 0xf78bea4a 0xcf823cd5 -1 -1 0x8b01b7e0 0x8cad359f 2 0 0x105310c0
; OUT: 0x504f9faf 0 0 0x8b01b7e0 0x8cad359f 2 0 0xf23f0720 0xbe00fb23 0xf0a8fbfd 0xae3b7a5b 1 0xf13579c0 0xe02468ac
; OUT: 0xeca86421 0x9db97530 0 0x87654320 0xfedcba9 0x89abcdef 0x31234567 0x87654320 0xfedcba9 0x89abcdef 0x31234567
; OUT: 0x87654320 0xfedcba9 0x89abcdef 0x31234567 0x890abcdf 0x51234567 0 0 0 1 2 65 5 6 59 1 0 1 127 0x98badcce
; OUT: 0x10325476 0x563412f0 0xe0bc9a78 0 0 0 0xa0000000 0xfffffffe -1 -1 -1 0 0 0 0xc0000000 0xfea00000 0x7f300000 0 0
; OUT: 0 0xa0000000 0xfffffffe -1 -1 -1 0 0 0 0xc0000000 0 0xc7d40000 0 0x47e60000
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %handle, i32 0)
  %slot = alloca i128, align 8
  %r1 = call i128 @__multi3(i128 -65315309872880132829498133127677428512, i128 5846593052240166111)
  call void @put128(ptr addrspace(11) %out, i32 0, i128 %r1)
  %r2 = call i128 @__divti3(i128 -65315309872880132829498133127677428512, i128 5846593052240166111)
  call void @put128(ptr addrspace(11) %out, i32 4, i128 %r2)
  %r3 = call i128 @__modti3(i128 -65315309872880132829498133127677428512, i128 5846593052240166111)
  call void @put128(ptr addrspace(11) %out, i32 8, i128 %r3)
  %r4 = call i128 @__udivti3(i128 -65315309872880132829498133127677428512, i128 5846593052240166111)
  call void @put128(ptr addrspace(11) %out, i32 12, i128 %r4)
  %r5 = call i128 @__umodti3(i128 -65315309872880132829498133127677428512, i128 5846593052240166111)
  call void @put128(ptr addrspace(11) %out, i32 16, i128 %r5)
  %r6 = call i128 @__addvti3(i128 -65315309872880132829498133127677428512, i128 5846593052240166111)
  call void @put128(ptr addrspace(11) %out, i32 20, i128 %r6)
  %r7 = call i128 @__subvti3(i128 -65315309872880132829498133127677428512, i128 5846593052240166111)
  call void @put128(ptr addrspace(11) %out, i32 24, i128 %r7)
  %r8 = call i128 @__mulvti3(i128 -3, i128 5846593052240166111)
  call void @put128(ptr addrspace(11) %out, i32 28, i128 %r8)
  %r9 = call i128 @__ashlti3(i128 -65315309872880132829498133127677428512, i32 67)
  call void @put128(ptr addrspace(11) %out, i32 32, i128 %r9)
  %r10 = call i128 @__ashrti3(i128 -65315309872880132829498133127677428512, i32 67)
  call void @put128(ptr addrspace(11) %out, i32 36, i128 %r10)
  %r11 = call i128 @__lshrti3(i128 -65315309872880132829498133127677428512, i32 67)
  call void @put128(ptr addrspace(11) %out, i32 40, i128 %r11)
  %r12 = call i128 @__divmodti4(i128 -65315309872880132829498133127677428512, i128 5846593052240166111, ptr %slot)
  call void @put128(ptr addrspace(11) %out, i32 44, i128 %r12)
  %r13 = load i128, ptr %slot
  call void @put128(ptr addrspace(11) %out, i32 48, i128 %r13)
  %r14 = call i128 @__udivmodti4(i128 -65315309872880132829498133127677428512, i128 5846593052240166111, ptr %slot)
  call void @put128(ptr addrspace(11) %out, i32 52, i128 %r14)
  %r15 = load i128, ptr %slot
  call void @put128(ptr addrspace(11) %out, i32 56, i128 %r15)
  %r16 = call i128 @__udivmodti4(i128 -65315309872880132829498133127677428512, i128 5846593052240166111, ptr null)
  call void @put128(ptr addrspace(11) %out, i32 60, i128 %r16)
  %r17 = call i128 @__muloti4(i128 -65315309872880132829498133127677428512, i128 5846593052240166111, ptr %slot)
  call void @put128(ptr addrspace(11) %out, i32 64, i128 %r17)
  %r18 = load i32, ptr %slot
  call void @put(ptr addrspace(11) %out, i32 68, i32 %r18)
  %r19 = call i128 @__muloti4(i128 -65315309872880132829498133127677428512, i128 2, ptr %slot)
  call void @put128(ptr addrspace(11) %out, i32 69, i128 %r19)
  %r20 = load i32, ptr %slot
  call void @put(ptr addrspace(11) %out, i32 73, i32 %r20)
  %r21 = call i128 @__negti2(i128 -65315309872880132829498133127677428512)
  call void @put128(ptr addrspace(11) %out, i32 74, i128 %r21)
  %r22 = call i128 @__negvti2(i128 -65315309872880132829498133127677428512)
  call void @put128(ptr addrspace(11) %out, i32 78, i128 %r22)
  %r23 = call i128 @__absvti2(i128 -65315309872880132829498133127677428512)
  call void @put128(ptr addrspace(11) %out, i32 82, i128 %r23)
  %r24 = call i128 @__absvti2(i128 5846593052240166111)
  call void @put128(ptr addrspace(11) %out, i32 86, i128 %r24)
  %r25 = call i32 @__cmpti2(i128 -65315309872880132829498133127677428512, i128 5846593052240166111)
  call void @put(ptr addrspace(11) %out, i32 90, i32 %r25)
  %r26 = call i32 @__cmpti2(i128 -65315309872880132829498133127677428512, i128 -65315309872880132829498133127677428512)
  call void @put(ptr addrspace(11) %out, i32 91, i32 %r26)
  %r27 = call i32 @__ucmpti2(i128 -65315309872880132829498133127677428512, i128 5846593052240166111)
  call void @put(ptr addrspace(11) %out, i32 92, i32 %r27)
  %r28 = call i32 @__clzti2(i128 5846593052240166111)
  call void @put(ptr addrspace(11) %out, i32 93, i32 %r28)
  %r29 = call i32 @__ctzti2(i128 -65315309872880132829498133127677428512)
  call void @put(ptr addrspace(11) %out, i32 94, i32 %r29)
  %r30 = call i32 @__ffsti2(i128 -65315309872880132829498133127677428512)
  call void @put(ptr addrspace(11) %out, i32 95, i32 %r30)
  %r31 = call i32 @__popcountti2(i128 -65315309872880132829498133127677428512)
  call void @put(ptr addrspace(11) %out, i32 96, i32 %r31)
  %r32 = call i32 @__parityti2(i128 -65315309872880132829498133127677428512)
  call void @put(ptr addrspace(11) %out, i32 97, i32 %r32)
  %r33 = call i32 @__parityti2(i128 -65315309872880132829498133127677428511)
  call void @put(ptr addrspace(11) %out, i32 98, i32 %r33)
  %r34 = call i32 @__clrsbti2(i128 -65315309872880132829498133127677428512)
  call void @put(ptr addrspace(11) %out, i32 99, i32 %r34)
  %r35 = call i32 @__clrsbti2(i128 0)
  call void @put(ptr addrspace(11) %out, i32 100, i32 %r35)
  %r36 = call i128 @__bswapti2(i128 -65315309872880132829498133127677428512)
  call void @put128(ptr addrspace(11) %out, i32 101, i128 %r36)
  %r37 = call i128 @__fixsfti(float 0xC7D8000000000000)
  call void @put128(ptr addrspace(11) %out, i32 105, i128 %r37)
  %r38 = call i128 @__fixsfti(float -2.75)
  call void @put128(ptr addrspace(11) %out, i32 109, i128 %r38)
  %r39 = call i128 @__fixunssfti(float 0x47E8000000000000)
  call void @put128(ptr addrspace(11) %out, i32 113, i128 %r39)
  %r40 = call float @__floattisf(i128 -106338239662793269832304564822427566080)
  call void @float(ptr addrspace(11) %out, i32 117, float %r40)
  %r41 = call float @__floatuntisf(i128 -106338239662793269832304564822427566080)
  call void @float(ptr addrspace(11) %out, i32 118, float %r41)
  %r42 = call i128 @__fixdfti(double 0xC7D8000000000000)
  call void @put128(ptr addrspace(11) %out, i32 119, i128 %r42)
  %r43 = call i128 @__fixdfti(double -2.75)
  call void @put128(ptr addrspace(11) %out, i32 123, i128 %r43)
  %r44 = call i128 @__fixunsdfti(double 0x47E8000000000000)
  call void @put128(ptr addrspace(11) %out, i32 127, i128 %r44)
  %r45 = call double @__floattidf(i128 -106338239662793269832304564822427566080)
  call void @double(ptr addrspace(11) %out, i32 131, double %r45)
  %r46 = call double @__floatuntidf(i128 -106338239662793269832304564822427566080)
  call void @double(ptr addrspace(11) %out, i32 133, double %r46)
  ret void
}

define internal void @put(ptr addrspace(11) %out, i32 %index, i32 %value) {
  %slot = getelementptr i32, ptr addrspace(11) %out, i32 %index
  store i32 %value, ptr addrspace(11) %slot, align 4
  ret void
}

define internal void @put128(ptr addrspace(11) %out, i32 %index, i128 %value) {
  %slot = getelementptr i32, ptr addrspace(11) %out, i32 %index
  store i128 %value, ptr addrspace(11) %slot, align 4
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

declare i128 @__multi3(i128, i128)
declare i128 @__divti3(i128, i128)
declare i128 @__modti3(i128, i128)
declare i128 @__udivti3(i128, i128)
declare i128 @__umodti3(i128, i128)
declare i128 @__addvti3(i128, i128)
declare i128 @__subvti3(i128, i128)
declare i128 @__mulvti3(i128, i128)
declare i128 @__ashlti3(i128, i32)
declare i128 @__ashrti3(i128, i32)
declare i128 @__lshrti3(i128, i32)
declare i128 @__divmodti4(i128, i128, ptr)
declare i128 @__udivmodti4(i128, i128, ptr)
declare i128 @__muloti4(i128, i128, ptr)
declare i128 @__negti2(i128)
declare i128 @__negvti2(i128)
declare i128 @__absvti2(i128)
declare i32 @__cmpti2(i128, i128)
declare i32 @__ucmpti2(i128, i128)
declare i32 @__clzti2(i128)
declare i32 @__ctzti2(i128)
declare i32 @__ffsti2(i128)
declare i32 @__popcountti2(i128)
declare i32 @__parityti2(i128)
declare i32 @__clrsbti2(i128)
declare i128 @__bswapti2(i128)
declare i128 @__fixsfti(float)
declare i128 @__fixunssfti(float)
declare float @__floattisf(i128)
declare float @__floatuntisf(i128)
declare i128 @__fixdfti(double)
declare i128 @__fixunsdfti(double)
declare double @__floattidf(i128)
declare double @__floatuntidf(i128)
