; Integers from text: each value, then the bytes at which parsing ended. The values are glibc's.
; OUT: 0xffffff85 0x7fffffff 0x80000000 0 0xb34fe916 0xfffffffd 0 0x80000000 0xffffffe1 -1 0x23230067 0 0 0x23006778 15
; OUT: 0 0x23230038 0 0 0x2e2b20 0x50f 0 0x23230021 -1 0x7fffffff 0x2323002e 0 0x80000000 0x2323002e 0 0x80000000
; OUT: 0x2323002e -1 -1 0x2323002e -1 -1 0x2323002e -1 -1 0x2323002e 0 0 0x313162 5 0
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

@text.0 = private addrspace(10) constant [8 x i8] c" \09-123x\00"
@text.1 = private addrspace(10) constant [12 x i8] c"+2147483647\00"
@text.2 = private addrspace(10) constant [12 x i8] c"-2147483648\00"
@text.3 = private addrspace(10) constant [3 x i8] c"x1\00"
@text.4 = private addrspace(10) constant [12 x i8] c"-9876543210\00"
@text.5 = private addrspace(10) constant [21 x i8] c"-9223372036854775808\00"
@text.6 = private addrspace(10) constant [29 x i8] c" -0x1Fg\00####################\00"
@text.7 = private addrspace(10) constant [29 x i8] c"0xg\00########################\00"
@text.8 = private addrspace(10) constant [29 x i8] c"0178\00#######################\00"
@text.9 = private addrspace(10) constant [29 x i8] c" +.\00########################\00"
@text.10 = private addrspace(10) constant [29 x i8] c"Zz!\00########################\00"
@text.11 = private addrspace(10) constant [29 x i8] c"9223372036854775808.\00#######\00"
@text.12 = private addrspace(10) constant [29 x i8] c"-9223372036854775808.\00######\00"
@text.13 = private addrspace(10) constant [29 x i8] c"-99999999999999999999.\00#####\00"
@text.14 = private addrspace(10) constant [29 x i8] c"-1.\00########################\00"
@text.15 = private addrspace(10) constant [29 x i8] c"18446744073709551615.\00######\00"
@text.16 = private addrspace(10) constant [29 x i8] c"-18446744073709551616.\00#####\00"
@text.17 = private addrspace(10) constant [29 x i8] c"0b11\00#######################\00"
@text.18 = private addrspace(10) constant [29 x i8] c"101\00########################\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %handle, i32 0)
  %buffer = alloca [32 x i8], align 4
  %end = alloca ptr
  %r1 = call i32 @atoi(ptr addrspace(10) @text.0)
  call void @put(ptr addrspace(11) %out, i32 0, i32 %r1)
  %r2 = call i32 @atoi(ptr addrspace(10) @text.1)
  call void @put(ptr addrspace(11) %out, i32 1, i32 %r2)
  %r3 = call i32 @atoi(ptr addrspace(10) @text.2)
  call void @put(ptr addrspace(11) %out, i32 2, i32 %r3)
  %r4 = call i32 @atoi(ptr addrspace(10) @text.3)
  call void @put(ptr addrspace(11) %out, i32 3, i32 %r4)
  %r5 = call i64 @atol(ptr addrspace(10) @text.4)
  call void @put64(ptr addrspace(11) %out, i32 4, i64 %r5)
  %r6 = call i64 @atoll(ptr addrspace(10) @text.5)
  call void @put64(ptr addrspace(11) %out, i32 6, i64 %r6)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(10) @text.6, i32 28, i1 false)
  %r7 = call i64 @strtol(ptr %buffer, ptr %end, i32 0)
  call void @put64(ptr addrspace(11) %out, i32 8, i64 %r7)
  %r8 = load ptr, ptr %end
  call void @at(ptr addrspace(11) %out, i32 10, ptr %r8)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(10) @text.7, i32 28, i1 false)
  %r9 = call i64 @strtol(ptr %buffer, ptr %end, i32 16)
  call void @put64(ptr addrspace(11) %out, i32 11, i64 %r9)
  %r10 = load ptr, ptr %end
  call void @at(ptr addrspace(11) %out, i32 13, ptr %r10)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(10) @text.8, i32 28, i1 false)
  %r11 = call i64 @strtol(ptr %buffer, ptr %end, i32 0)
  call void @put64(ptr addrspace(11) %out, i32 14, i64 %r11)
  %r12 = load ptr, ptr %end
  call void @at(ptr addrspace(11) %out, i32 16, ptr %r12)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(10) @text.9, i32 28, i1 false)
  %r13 = call i64 @strtol(ptr %buffer, ptr %end, i32 10)
  call void @put64(ptr addrspace(11) %out, i32 17, i64 %r13)
  %r14 = load ptr, ptr %end
  call void @at(ptr addrspace(11) %out, i32 19, ptr %r14)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(10) @text.10, i32 28, i1 false)
  %r15 = call i64 @strtoll(ptr %buffer, ptr %end, i32 36)
  call void @put64(ptr addrspace(11) %out, i32 20, i64 %r15)
  %r16 = load ptr, ptr %end
  call void @at(ptr addrspace(11) %out, i32 22, ptr %r16)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(10) @text.11, i32 28, i1 false)
  %r17 = call i64 @strtoll(ptr %buffer, ptr %end, i32 10)
  call void @put64(ptr addrspace(11) %out, i32 23, i64 %r17)
  %r18 = load ptr, ptr %end
  call void @at(ptr addrspace(11) %out, i32 25, ptr %r18)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(10) @text.12, i32 28, i1 false)
  %r19 = call i64 @strtoll(ptr %buffer, ptr %end, i32 10)
  call void @put64(ptr addrspace(11) %out, i32 26, i64 %r19)
  %r20 = load ptr, ptr %end
  call void @at(ptr addrspace(11) %out, i32 28, ptr %r20)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(10) @text.13, i32 28, i1 false)
  %r21 = call i64 @strtoimax(ptr %buffer, ptr %end, i32 10)
  call void @put64(ptr addrspace(11) %out, i32 29, i64 %r21)
  %r22 = load ptr, ptr %end
  call void @at(ptr addrspace(11) %out, i32 31, ptr %r22)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(10) @text.14, i32 28, i1 false)
  %r23 = call i64 @strtoul(ptr %buffer, ptr %end, i32 10)
  call void @put64(ptr addrspace(11) %out, i32 32, i64 %r23)
  %r24 = load ptr, ptr %end
  call void @at(ptr addrspace(11) %out, i32 34, ptr %r24)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(10) @text.15, i32 28, i1 false)
  %r25 = call i64 @strtoull(ptr %buffer, ptr %end, i32 0)
  call void @put64(ptr addrspace(11) %out, i32 35, i64 %r25)
  %r26 = load ptr, ptr %end
  call void @at(ptr addrspace(11) %out, i32 37, ptr %r26)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(10) @text.16, i32 28, i1 false)
  %r27 = call i64 @strtoumax(ptr %buffer, ptr %end, i32 10)
  call void @put64(ptr addrspace(11) %out, i32 38, i64 %r27)
  %r28 = load ptr, ptr %end
  call void @at(ptr addrspace(11) %out, i32 40, ptr %r28)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(10) @text.17, i32 28, i1 false)
  %r29 = call i64 @strtol(ptr %buffer, ptr %end, i32 2)
  call void @put64(ptr addrspace(11) %out, i32 41, i64 %r29)
  %r30 = load ptr, ptr %end
  call void @at(ptr addrspace(11) %out, i32 43, ptr %r30)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(10) @text.18, i32 28, i1 false)
  %r31 = call i64 @strtoul(ptr %buffer, ptr null, i32 2)
  call void @put64(ptr addrspace(11) %out, i32 44, i64 %r31)
  ret void
}

define internal void @put(ptr addrspace(11) %out, i32 %index, i32 %value) {
  %slot = getelementptr i32, ptr addrspace(11) %out, i32 %index
  store i32 %value, ptr addrspace(11) %slot, align 4
  ret void
}

; Puts the four bytes at a pointer, or -1 for null.
define internal void @at(ptr addrspace(11) %out, i32 %index, ptr %pointer) {
  %null = icmp eq ptr %pointer, null
  br i1 %null, label %none, label %some
none:
  call void @put(ptr addrspace(11) %out, i32 %index, i32 -1)
  ret void
some:
  %bytes = load i32, ptr %pointer, align 1
  call void @put(ptr addrspace(11) %out, i32 %index, i32 %bytes)
  ret void
}

define internal void @put64(ptr addrspace(11) %out, i32 %index, i64 %value) {
  %slot = getelementptr i32, ptr addrspace(11) %out, i32 %index
  store i64 %value, ptr addrspace(11) %slot, align 4
  ret void
}

declare i32 @atoi(ptr addrspace(10))
declare i64 @atol(ptr addrspace(10))
declare i64 @atoll(ptr addrspace(10))
declare i64 @strtol(ptr, ptr, i32)
declare i64 @strtoll(ptr, ptr, i32)
declare i64 @strtoimax(ptr, ptr, i32)
declare i64 @strtoul(ptr, ptr, i32)
declare i64 @strtoull(ptr, ptr, i32)
declare i64 @strtoumax(ptr, ptr, i32)
