; The places of the highest and lowest bits, at each width.
; IN: 0xfff00f00
; IN: 0 0x110
; IN: 0
; OUT: 31
; OUT: 19
; OUT: 8
; OUT: 11
; OUT: 40
; OUT: 40
; OUT: 36
; OUT: -1
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = load i32, ptr addrspace(1) %in, align 4
  %b.at = getelementptr i32, ptr addrspace(1) %in, i32 1
  %b = load i64, ptr addrspace(1) %b.at, align 4
  %zero.at = getelementptr i32, ptr addrspace(1) %in, i32 3
  %zero = load i32, ptr addrspace(1) %zero.at, align 4
  %short = trunc i32 %a to i16
  %negative = xor i64 %b, -1
  %none = zext i32 %zero to i64
  %u32 = call i32 @llvm.spv.firstbituhigh(i32 %a)
  %s32 = call i32 @llvm.spv.firstbitshigh(i32 %a)
  %l32 = call i32 @llvm.spv.firstbitlow(i32 %a)
  %u16 = call i32 @llvm.spv.firstbituhigh(i16 %short)
  %u64 = call i32 @llvm.spv.firstbituhigh(i64 %b)
  %s64 = call i32 @llvm.spv.firstbitshigh(i64 %negative)
  %l64 = call i32 @llvm.spv.firstbitlow(i64 %b)
  %empty = call i32 @llvm.spv.firstbitlow(i64 %none)
  store i32 %u32, ptr addrspace(1) %out, align 4
  %s32.at = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %s32, ptr addrspace(1) %s32.at, align 4
  %l32.at = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %l32, ptr addrspace(1) %l32.at, align 4
  %u16.at = getelementptr i32, ptr addrspace(1) %out, i32 3
  store i32 %u16, ptr addrspace(1) %u16.at, align 4
  %u64.at = getelementptr i32, ptr addrspace(1) %out, i32 4
  store i32 %u64, ptr addrspace(1) %u64.at, align 4
  %s64.at = getelementptr i32, ptr addrspace(1) %out, i32 5
  store i32 %s64, ptr addrspace(1) %s64.at, align 4
  %l64.at = getelementptr i32, ptr addrspace(1) %out, i32 6
  store i32 %l64, ptr addrspace(1) %l64.at, align 4
  %empty.at = getelementptr i32, ptr addrspace(1) %out, i32 7
  store i32 %empty, ptr addrspace(1) %empty.at, align 4
  ret void
}
