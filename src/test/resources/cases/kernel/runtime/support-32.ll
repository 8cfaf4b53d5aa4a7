; The compiler's support functions for integers of 32 bits.
; OUT: 0x1f3511b0 0xffff64f7 0xffffc5cb 0x28caf 0x1fa3 0xcedd0bb3 0xcedc696d 0xffff0c97 0xd4800000 0xfffff9db 0x19db
; OUT: 0xffff64f7 0xffffc5cb 0x28caf 0x1fa3 0x28caf 0x1f3511b0 1 0x9db97520 0 0x31234570 0x31234570 0x31234570 0x5123 0
; OUT: 1 2 17 4 5 17 1 0 1 31 0x90badcce 0xa0000000 0xfffffffe 0xc0000000 0xcea00000 0x4f300000
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %slot = alloca i32, align 8
  %r1 = call i32 @__mulsi3(i32 -824395120, i32 20771)
  call void @put(ptr addrspace(1) %out, i32 0, i32 %r1)
  %r2 = call i32 @__divsi3(i32 -824395120, i32 20771)
  call void @put(ptr addrspace(1) %out, i32 1, i32 %r2)
  %r3 = call i32 @__modsi3(i32 -824395120, i32 20771)
  call void @put(ptr addrspace(1) %out, i32 2, i32 %r3)
  %r4 = call i32 @__udivsi3(i32 -824395120, i32 20771)
  call void @put(ptr addrspace(1) %out, i32 3, i32 %r4)
  %r5 = call i32 @__umodsi3(i32 -824395120, i32 20771)
  call void @put(ptr addrspace(1) %out, i32 4, i32 %r5)
  %r6 = call i32 @__addvsi3(i32 -824395120, i32 20771)
  call void @put(ptr addrspace(1) %out, i32 5, i32 %r6)
  %r7 = call i32 @__subvsi3(i32 -824395120, i32 20771)
  call void @put(ptr addrspace(1) %out, i32 6, i32 %r7)
  %r8 = call i32 @__mulvsi3(i32 -3, i32 20771)
  call void @put(ptr addrspace(1) %out, i32 7, i32 %r8)
  %r9 = call i32 @__ashlsi3(i32 -824395120, i32 19)
  call void @put(ptr addrspace(1) %out, i32 8, i32 %r9)
  %r10 = call i32 @__ashrsi3(i32 -824395120, i32 19)
  call void @put(ptr addrspace(1) %out, i32 9, i32 %r10)
  %r11 = call i32 @__lshrsi3(i32 -824395120, i32 19)
  call void @put(ptr addrspace(1) %out, i32 10, i32 %r11)
  %r12 = call i32 @__divmodsi4(i32 -824395120, i32 20771, ptr %slot)
  call void @put(ptr addrspace(1) %out, i32 11, i32 %r12)
  %r13 = load i32, ptr %slot
  call void @put(ptr addrspace(1) %out, i32 12, i32 %r13)
  %r14 = call i32 @__udivmodsi4(i32 -824395120, i32 20771, ptr %slot)
  call void @put(ptr addrspace(1) %out, i32 13, i32 %r14)
  %r15 = load i32, ptr %slot
  call void @put(ptr addrspace(1) %out, i32 14, i32 %r15)
  %r16 = call i32 @__udivmodsi4(i32 -824395120, i32 20771, ptr null)
  call void @put(ptr addrspace(1) %out, i32 15, i32 %r16)
  %r17 = call i32 @__mulosi4(i32 -824395120, i32 20771, ptr %slot)
  call void @put(ptr addrspace(1) %out, i32 16, i32 %r17)
  %r18 = load i32, ptr %slot
  call void @put(ptr addrspace(1) %out, i32 17, i32 %r18)
  %r19 = call i32 @__mulosi4(i32 -824395120, i32 2, ptr %slot)
  call void @put(ptr addrspace(1) %out, i32 18, i32 %r19)
  %r20 = load i32, ptr %slot
  call void @put(ptr addrspace(1) %out, i32 19, i32 %r20)
  %r21 = call i32 @__negsi2(i32 -824395120)
  call void @put(ptr addrspace(1) %out, i32 20, i32 %r21)
  %r22 = call i32 @__negvsi2(i32 -824395120)
  call void @put(ptr addrspace(1) %out, i32 21, i32 %r22)
  %r23 = call i32 @__absvsi2(i32 -824395120)
  call void @put(ptr addrspace(1) %out, i32 22, i32 %r23)
  %r24 = call i32 @__absvsi2(i32 20771)
  call void @put(ptr addrspace(1) %out, i32 23, i32 %r24)
  %r25 = call i32 @__cmpsi2(i32 -824395120, i32 20771)
  call void @put(ptr addrspace(1) %out, i32 24, i32 %r25)
  %r26 = call i32 @__cmpsi2(i32 -824395120, i32 -824395120)
  call void @put(ptr addrspace(1) %out, i32 25, i32 %r26)
  %r27 = call i32 @__ucmpsi2(i32 -824395120, i32 20771)
  call void @put(ptr addrspace(1) %out, i32 26, i32 %r27)
  %r28 = call i32 @__clzsi2(i32 20771)
  call void @put(ptr addrspace(1) %out, i32 27, i32 %r28)
  %r29 = call i32 @__ctzsi2(i32 -824395120)
  call void @put(ptr addrspace(1) %out, i32 28, i32 %r29)
  %r30 = call i32 @__ffssi2(i32 -824395120)
  call void @put(ptr addrspace(1) %out, i32 29, i32 %r30)
  %r31 = call i32 @__popcountsi2(i32 -824395120)
  call void @put(ptr addrspace(1) %out, i32 30, i32 %r31)
  %r32 = call i32 @__paritysi2(i32 -824395120)
  call void @put(ptr addrspace(1) %out, i32 31, i32 %r32)
  %r33 = call i32 @__paritysi2(i32 -824395119)
  call void @put(ptr addrspace(1) %out, i32 32, i32 %r33)
  %r34 = call i32 @__clrsbsi2(i32 -824395120)
  call void @put(ptr addrspace(1) %out, i32 33, i32 %r34)
  %r35 = call i32 @__clrsbsi2(i32 0)
  call void @put(ptr addrspace(1) %out, i32 34, i32 %r35)
  %r36 = call i32 @__bswapsi2(i32 -824395120)
  call void @put(ptr addrspace(1) %out, i32 35, i32 %r36)
  %r37 = call i32 @__fixsfsi(float 0xC1D8000000000000)
  call void @put(ptr addrspace(1) %out, i32 36, i32 %r37)
  %r38 = call i32 @__fixsfsi(float -2.75)
  call void @put(ptr addrspace(1) %out, i32 37, i32 %r38)
  %r39 = call i32 @__fixunssfsi(float 0x41E8000000000000)
  call void @put(ptr addrspace(1) %out, i32 38, i32 %r39)
  %r40 = call float @__floatsisf(i32 -1342177280)
  call void @float(ptr addrspace(1) %out, i32 39, float %r40)
  %r41 = call float @__floatunsisf(i32 -1342177280)
  call void @float(ptr addrspace(1) %out, i32 40, float %r41)
  ret void
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) {
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %slot, align 4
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

declare i32 @__mulsi3(i32, i32)
declare i32 @__divsi3(i32, i32)
declare i32 @__modsi3(i32, i32)
declare i32 @__udivsi3(i32, i32)
declare i32 @__umodsi3(i32, i32)
declare i32 @__addvsi3(i32, i32)
declare i32 @__subvsi3(i32, i32)
declare i32 @__mulvsi3(i32, i32)
declare i32 @__ashlsi3(i32, i32)
declare i32 @__ashrsi3(i32, i32)
declare i32 @__lshrsi3(i32, i32)
declare i32 @__divmodsi4(i32, i32, ptr)
declare i32 @__udivmodsi4(i32, i32, ptr)
declare i32 @__mulosi4(i32, i32, ptr)
declare i32 @__negsi2(i32)
declare i32 @__negvsi2(i32)
declare i32 @__absvsi2(i32)
declare i32 @__cmpsi2(i32, i32)
declare i32 @__ucmpsi2(i32, i32)
declare i32 @__clzsi2(i32)
declare i32 @__ctzsi2(i32)
declare i32 @__ffssi2(i32)
declare i32 @__popcountsi2(i32)
declare i32 @__paritysi2(i32)
declare i32 @__clrsbsi2(i32)
declare i32 @__bswapsi2(i32)
declare i32 @__fixsfsi(float)
declare i32 @__fixunssfsi(float)
declare float @__floatsisf(i32)
declare float @__floatunsisf(i32)
