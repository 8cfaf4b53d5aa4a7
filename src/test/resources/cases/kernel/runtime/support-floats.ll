; The compiler's support functions for floats. Those of 16 bits are passed as their bits.
; OUT: 0xc0200000 0xc0200000 0 0xc0040000 0xc1000000 0 0x3fd80000 0x3ec00000 0xc100 0xc100 0xc100 0xc020 0xc020 0xc500
; OUT: 0x4500 0xc0a0 0x5f80 0xfffffffe -1 2 0 0 0 0xc1000000 0 0x3fd00000
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %r1 = call float @__extendhfsf2(i16 u0xC100)
  call void @float(ptr addrspace(1) %out, i32 0, float %r1)
  %r2 = call float @__gnu_h2f_ieee(i16 u0xC100)
  call void @float(ptr addrspace(1) %out, i32 1, float %r2)
  %r3 = call double @__extendhfdf2(i16 u0xC100)
  call void @double(ptr addrspace(1) %out, i32 2, double %r3)
  %r4 = call float @__extendbfsf2(i16 u0xC100)
  call void @float(ptr addrspace(1) %out, i32 4, float %r4)
  %r5 = call double @__extendsfdf2(float 0.375)
  call void @double(ptr addrspace(1) %out, i32 5, double %r5)
  %r6 = call float @__truncdfsf2(double 0.375)
  call void @float(ptr addrspace(1) %out, i32 7, float %r6)
  %r7 = call i16 @__truncsfhf2(float -2.5)
  %r8 = zext i16 %r7 to i32
  call void @put(ptr addrspace(1) %out, i32 8, i32 %r8)
  %r9 = call i16 @__gnu_f2h_ieee(float -2.5)
  %r10 = zext i16 %r9 to i32
  call void @put(ptr addrspace(1) %out, i32 9, i32 %r10)
  %r11 = call i16 @__truncdfhf2(double -2.5)
  %r12 = zext i16 %r11 to i32
  call void @put(ptr addrspace(1) %out, i32 10, i32 %r12)
  %r13 = call i16 @__truncsfbf2(float -2.5)
  %r14 = zext i16 %r13 to i32
  call void @put(ptr addrspace(1) %out, i32 11, i32 %r14)
  %r15 = call i16 @__truncdfbf2(double -2.5)
  %r16 = zext i16 %r15 to i32
  call void @put(ptr addrspace(1) %out, i32 12, i32 %r16)
  %r17 = call i16 @__floatdihf(i64 -5)
  %r18 = zext i16 %r17 to i32
  call void @put(ptr addrspace(1) %out, i32 13, i32 %r18)
  %r19 = call i16 @__floatuntihf(i128 5)
  %r20 = zext i16 %r19 to i32
  call void @put(ptr addrspace(1) %out, i32 14, i32 %r20)
  %r21 = call i16 @__floattibf(i128 -5)
  %r22 = zext i16 %r21 to i32
  call void @put(ptr addrspace(1) %out, i32 15, i32 %r22)
  %r23 = call i16 @__floatundibf(i64 -1)
  %r24 = zext i16 %r23 to i32
  call void @put(ptr addrspace(1) %out, i32 16, i32 %r24)
  %r25 = call i64 @__fixhfdi(i16 u0xC100)
  call void @put64(ptr addrspace(1) %out, i32 17, i64 %r25)
  %r26 = call i128 @__fixunshfti(i16 u0x4100)
  call void @put128(ptr addrspace(1) %out, i32 19, i128 %r26)
  %r27 = call float @__powisf2(float -2.0, i32 3)
  call void @float(ptr addrspace(1) %out, i32 23, float %r27)
  %r28 = call double @__powidf2(double -2.0, i32 -2)
  call void @double(ptr addrspace(1) %out, i32 24, double %r28)
  ret void
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) {
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %slot, align 4
  ret void
}

define internal void @put64(ptr addrspace(1) %out, i32 %index, i64 %value) {
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i64 %value, ptr addrspace(1) %slot, align 4
  ret void
}

define internal void @put128(ptr addrspace(1) %out, i32 %index, i128 %value) {
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i128 %value, ptr addrspace(1) %slot, align 4
  ret void
}

; All NaNs are put alike.
define internal void @float(ptr addrspace(1) %out, i32 %index, float %value) {
  %nan = fcmp uno float %value, 0.0
  %plain = select i1 %nan, float 0x7FF8000000000000, float %value
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store float %plain, ptr addrspace(1) %slot, align 4
  ret void
}

; All NaNs are put alike.
define internal void @double(ptr addrspace(1) %out, i32 %index, double %value) {
  %nan = fcmp uno double %value, 0.0
  %plain = select i1 %nan, double 0x7FF8000000000000, double %value
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store double %plain, ptr addrspace(1) %slot, align 4
  ret void
}

declare float @__extendhfsf2(i16)
declare float @__gnu_h2f_ieee(i16)
declare double @__extendhfdf2(i16)
declare float @__extendbfsf2(i16)
declare double @__extendsfdf2(float)
declare float @__truncdfsf2(double)
declare i16 @__truncsfhf2(float)
declare i16 @__gnu_f2h_ieee(float)
declare i16 @__truncdfhf2(double)
declare i16 @__truncsfbf2(float)
declare i16 @__truncdfbf2(double)
declare i16 @__floatdihf(i64)
declare i16 @__floatuntihf(i128)
declare i16 @__floattibf(i128)
declare i16 @__floatundibf(i64)
declare i64 @__fixhfdi(i16)
declare i128 @__fixunshfti(i16)
declare float @__powisf2(float, i32)
declare double @__powidf2(double, i32)
