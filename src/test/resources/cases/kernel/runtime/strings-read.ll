; Measuring, comparing and searching, with two pointers in different address spaces. The values are glibc's.
; OUT: 12 0 0 0 5 0 12 0 12 0 0 -1 1 0 0 0 1 0 -1 1 1 -1 0 -1 0 -1 0 1 -1 0 -1 0x2c6f6c6c -1 0x65746661 0x646c72e9 -1
; OUT: 0x6100646c -1 0x65746661 0x646c72e9 -1 0x2c6f6c6c -1 0x74666100 0x77202c6f 0x6100646c -1 0x74666100 0x77202c6f
; OUT: 0x2c6f6c6c 0x74666100 0x74666100 0x77202c6f 0x202c6f6c 0x6c6c6548 0x646c72 -1 -1 0x65746661 -1 0x6c6c6548 -1 4 0
; OUT: 0 0 0x6c6c6548 0 0 12 0 -1 0 0 2 0 0x2c6f6c6c
target triple = "spirv64"

@text.0 = private addrspace(2) constant [29 x i8] c"Hello, w\E9rld\00after it#######\00"
@text.1 = private addrspace(2) constant [6 x i8] c"Hello\00"
@text.2 = private addrspace(2) constant [6 x i8] c"Help!\00"
@text.3 = private addrspace(2) constant [13 x i8] c"Hello, world\00"
@text.4 = private addrspace(2) constant [2 x i8] c"x\00"
@text.5 = private addrspace(2) constant [13 x i8] c"Hello, w\E9rld\00"
@text.6 = private addrspace(2) constant [1 x i8] c"\00"
@text.7 = private addrspace(2) constant [13 x i8] c"hELLO, W\E9RLD\00"
@text.8 = private addrspace(2) constant [2 x i8] c"_\00"
@text.9 = private addrspace(2) constant [5 x i8] c"HELP\00"
@text.10 = private addrspace(2) constant [3 x i8] c"lo\00"
@text.11 = private addrspace(2) constant [4 x i8] c"rld\00"
@text.12 = private addrspace(2) constant [5 x i8] c"rlds\00"
@text.13 = private addrspace(2) constant [6 x i8] c"after\00"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %buffer = alloca [32 x i8], align 4
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.0, i32 28, i1 false)
  %r1 = call i64 @strlen(ptr %buffer)
  call void @put64(ptr addrspace(1) %out, i32 0, i64 %r1)
  %r2 = call i64 @strnlen(ptr %buffer, i64 0)
  call void @put64(ptr addrspace(1) %out, i32 2, i64 %r2)
  %r3 = call i64 @strnlen(ptr %buffer, i64 5)
  call void @put64(ptr addrspace(1) %out, i32 4, i64 %r3)
  %r4 = call i64 @strnlen(ptr %buffer, i64 -1)
  call void @put64(ptr addrspace(1) %out, i32 6, i64 %r4)
  %r5 = call i64 @strnlen(ptr %buffer, i64 4294967296)
  call void @put64(ptr addrspace(1) %out, i32 8, i64 %r5)
  %r6 = call i32 @memcmp(ptr %buffer, ptr addrspace(2) @text.1, i64 5)
  call void @sign(ptr addrspace(1) %out, i32 10, i32 %r6)
  %r7 = call i32 @memcmp(ptr %buffer, ptr addrspace(2) @text.2, i64 5)
  call void @sign(ptr addrspace(1) %out, i32 11, i32 %r7)
  %r8 = call i32 @memcmp(ptr %buffer, ptr addrspace(2) @text.3, i64 12)
  call void @sign(ptr addrspace(1) %out, i32 12, i32 %r8)
  %r9 = call i32 @memcmp(ptr %buffer, ptr addrspace(2) @text.4, i64 0)
  call void @sign(ptr addrspace(1) %out, i32 13, i32 %r9)
  %r10 = call i32 @bcmp(ptr %buffer, ptr addrspace(2) @text.1, i64 5)
  call void @sign(ptr addrspace(1) %out, i32 14, i32 %r10)
  %r11 = call i32 @__memcmpeq(ptr %buffer, ptr addrspace(2) @text.1, i64 4)
  call void @sign(ptr addrspace(1) %out, i32 15, i32 %r11)
  %r12 = call i32 @strcmp(ptr %buffer, ptr addrspace(2) @text.1)
  call void @sign(ptr addrspace(1) %out, i32 16, i32 %r12)
  %r13 = call i32 @strcmp(ptr %buffer, ptr addrspace(2) @text.5)
  call void @sign(ptr addrspace(1) %out, i32 17, i32 %r13)
  %r14 = call i32 @strcmp(ptr %buffer, ptr addrspace(2) @text.2)
  call void @sign(ptr addrspace(1) %out, i32 18, i32 %r14)
  %r15 = call i32 @strcmp(ptr %buffer, ptr addrspace(2) @text.3)
  call void @sign(ptr addrspace(1) %out, i32 19, i32 %r15)
  %r16 = call i32 @strcmp(ptr %buffer, ptr addrspace(2) @text.6)
  call void @sign(ptr addrspace(1) %out, i32 20, i32 %r16)
  %r17 = call i32 @strcoll(ptr %buffer, ptr addrspace(2) @text.2)
  call void @sign(ptr addrspace(1) %out, i32 21, i32 %r17)
  %r18 = call i32 @strncmp(ptr %buffer, ptr addrspace(2) @text.2, i64 3)
  call void @sign(ptr addrspace(1) %out, i32 22, i32 %r18)
  %r19 = call i32 @strncmp(ptr %buffer, ptr addrspace(2) @text.2, i64 4)
  call void @sign(ptr addrspace(1) %out, i32 23, i32 %r19)
  %r20 = call i32 @strncmp(ptr %buffer, ptr addrspace(2) @text.5, i64 -1)
  call void @sign(ptr addrspace(1) %out, i32 24, i32 %r20)
  %r21 = call i32 @strncmp(ptr %buffer, ptr addrspace(2) @text.2, i64 4294967296)
  call void @sign(ptr addrspace(1) %out, i32 25, i32 %r21)
  %r22 = call i32 @strcasecmp(ptr %buffer, ptr addrspace(2) @text.7)
  call void @sign(ptr addrspace(1) %out, i32 26, i32 %r22)
  %r23 = call i32 @strcasecmp(ptr %buffer, ptr addrspace(2) @text.8)
  call void @sign(ptr addrspace(1) %out, i32 27, i32 %r23)
  %r24 = call i32 @strcasecmp(ptr %buffer, ptr addrspace(2) @text.9)
  call void @sign(ptr addrspace(1) %out, i32 28, i32 %r24)
  %r25 = call i32 @strncasecmp(ptr %buffer, ptr addrspace(2) @text.9, i64 3)
  call void @sign(ptr addrspace(1) %out, i32 29, i32 %r25)
  %r26 = call i32 @strncasecmp(ptr %buffer, ptr addrspace(2) @text.9, i64 4)
  call void @sign(ptr addrspace(1) %out, i32 30, i32 %r26)
  %r27 = call ptr @memchr(ptr %buffer, i32 108, i64 12)
  call void @at(ptr addrspace(1) %out, i32 31, ptr %r27)
  %r28 = call ptr @memchr(ptr %buffer, i32 97, i64 13)
  call void @at(ptr addrspace(1) %out, i32 32, ptr %r28)
  %r29 = call ptr @memchr(ptr %buffer, i32 97, i64 20)
  call void @at(ptr addrspace(1) %out, i32 33, ptr %r29)
  %r30 = call ptr @memchr(ptr %buffer, i32 -23, i64 12)
  call void @at(ptr addrspace(1) %out, i32 34, ptr %r30)
  %r31 = call ptr @memchr(ptr %buffer, i32 72, i64 0)
  call void @at(ptr addrspace(1) %out, i32 35, ptr %r31)
  %r32 = call ptr @memrchr(ptr %buffer, i32 108, i64 12)
  call void @at(ptr addrspace(1) %out, i32 36, ptr %r32)
  %r33 = call ptr @memrchr(ptr %buffer, i32 97, i64 13)
  call void @at(ptr addrspace(1) %out, i32 37, ptr %r33)
  %r34 = call ptr @memrchr(ptr %buffer, i32 97, i64 20)
  call void @at(ptr addrspace(1) %out, i32 38, ptr %r34)
  %r35 = call ptr @memrchr(ptr %buffer, i32 -23, i64 12)
  call void @at(ptr addrspace(1) %out, i32 39, ptr %r35)
  %r36 = call ptr @memrchr(ptr %buffer, i32 72, i64 0)
  call void @at(ptr addrspace(1) %out, i32 40, ptr %r36)
  %r37 = call ptr @strchr(ptr %buffer, i32 108)
  call void @at(ptr addrspace(1) %out, i32 41, ptr %r37)
  %r38 = call ptr @strchr(ptr %buffer, i32 97)
  call void @at(ptr addrspace(1) %out, i32 42, ptr %r38)
  %r39 = call ptr @strchr(ptr %buffer, i32 0)
  call void @at(ptr addrspace(1) %out, i32 43, ptr %r39)
  %r40 = call ptr @strchr(ptr %buffer, i32 367)
  call void @at(ptr addrspace(1) %out, i32 44, ptr %r40)
  %r41 = call ptr @strrchr(ptr %buffer, i32 108)
  call void @at(ptr addrspace(1) %out, i32 45, ptr %r41)
  %r42 = call ptr @strrchr(ptr %buffer, i32 97)
  call void @at(ptr addrspace(1) %out, i32 46, ptr %r42)
  %r43 = call ptr @strrchr(ptr %buffer, i32 0)
  call void @at(ptr addrspace(1) %out, i32 47, ptr %r43)
  %r44 = call ptr @strrchr(ptr %buffer, i32 367)
  call void @at(ptr addrspace(1) %out, i32 48, ptr %r44)
  %r45 = call ptr @strchrnul(ptr %buffer, i32 108)
  call void @at(ptr addrspace(1) %out, i32 49, ptr %r45)
  %r46 = call ptr @strchrnul(ptr %buffer, i32 97)
  call void @at(ptr addrspace(1) %out, i32 50, ptr %r46)
  %r47 = call ptr @strchrnul(ptr %buffer, i32 0)
  call void @at(ptr addrspace(1) %out, i32 51, ptr %r47)
  %r48 = call ptr @strchrnul(ptr %buffer, i32 367)
  call void @at(ptr addrspace(1) %out, i32 52, ptr %r48)
  %r49 = call ptr @strstr(ptr %buffer, ptr addrspace(2) @text.10)
  call void @at(ptr addrspace(1) %out, i32 53, ptr %r49)
  %r50 = call ptr @strstr(ptr %buffer, ptr addrspace(2) @text.6)
  call void @at(ptr addrspace(1) %out, i32 54, ptr %r50)
  %r51 = call ptr @strstr(ptr %buffer, ptr addrspace(2) @text.11)
  call void @at(ptr addrspace(1) %out, i32 55, ptr %r51)
  %r52 = call ptr @strstr(ptr %buffer, ptr addrspace(2) @text.12)
  call void @at(ptr addrspace(1) %out, i32 56, ptr %r52)
  %r53 = call ptr @strstr(ptr %buffer, ptr addrspace(2) @text.13)
  call void @at(ptr addrspace(1) %out, i32 57, ptr %r53)
  %r54 = call ptr @memmem(ptr %buffer, i64 18, ptr addrspace(2) @text.13, i64 5)
  call void @at(ptr addrspace(1) %out, i32 58, ptr %r54)
  %r55 = call ptr @memmem(ptr %buffer, i64 17, ptr addrspace(2) @text.13, i64 5)
  call void @at(ptr addrspace(1) %out, i32 59, ptr %r55)
  %r56 = call ptr @memmem(ptr %buffer, i64 0, ptr addrspace(2) @text.6, i64 0)
  call void @at(ptr addrspace(1) %out, i32 60, ptr %r56)
  %r57 = call ptr @memmem(ptr %buffer, i64 2, ptr addrspace(2) @text.1, i64 5)
  call void @at(ptr addrspace(1) %out, i32 61, ptr %r57)
  %r58 = call i64 @strspn(ptr %buffer, ptr addrspace(2) @text.2)
  call void @put64(ptr addrspace(1) %out, i32 62, i64 %r58)
  %r59 = call i64 @strcspn(ptr %buffer, ptr addrspace(2) @text.2)
  call void @put64(ptr addrspace(1) %out, i32 64, i64 %r59)
  %r60 = call ptr @strpbrk(ptr %buffer, ptr addrspace(2) @text.2)
  call void @at(ptr addrspace(1) %out, i32 66, ptr %r60)
  %r61 = call i64 @strspn(ptr %buffer, ptr addrspace(2) @text.6)
  call void @put64(ptr addrspace(1) %out, i32 67, i64 %r61)
  %r62 = call i64 @strcspn(ptr %buffer, ptr addrspace(2) @text.6)
  call void @put64(ptr addrspace(1) %out, i32 69, i64 %r62)
  %r63 = call ptr @strpbrk(ptr %buffer, ptr addrspace(2) @text.6)
  call void @at(ptr addrspace(1) %out, i32 71, ptr %r63)
  %r64 = call i64 @strspn(ptr %buffer, ptr addrspace(2) @text.11)
  call void @put64(ptr addrspace(1) %out, i32 72, i64 %r64)
  %r65 = call i64 @strcspn(ptr %buffer, ptr addrspace(2) @text.11)
  call void @put64(ptr addrspace(1) %out, i32 74, i64 %r65)
  %r66 = call ptr @strpbrk(ptr %buffer, ptr addrspace(2) @text.11)
  call void @at(ptr addrspace(1) %out, i32 76, ptr %r66)
  ret void
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) {
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %slot, align 4
  ret void
}

define internal void @sign(ptr addrspace(1) %out, i32 %index, i32 %order) {
  %sign = call i32 @llvm.scmp.i32.i32(i32 %order, i32 0)
  call void @put(ptr addrspace(1) %out, i32 %index, i32 %sign)
  ret void
}

; Puts the four bytes at a pointer, or -1 for null.
define internal void @at(ptr addrspace(1) %out, i32 %index, ptr %pointer) {
  %null = icmp eq ptr %pointer, null
  br i1 %null, label %none, label %some
none:
  call void @put(ptr addrspace(1) %out, i32 %index, i32 -1)
  ret void
some:
  %bytes = load i32, ptr %pointer, align 1
  call void @put(ptr addrspace(1) %out, i32 %index, i32 %bytes)
  ret void
}

define internal void @put64(ptr addrspace(1) %out, i32 %index, i64 %value) {
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i64 %value, ptr addrspace(1) %slot, align 4
  ret void
}

declare i64 @strlen(ptr)
declare i64 @strnlen(ptr, i64)
declare i32 @memcmp(ptr, ptr addrspace(2), i64)
declare i32 @bcmp(ptr, ptr addrspace(2), i64)
declare i32 @__memcmpeq(ptr, ptr addrspace(2), i64)
declare i32 @strcmp(ptr, ptr addrspace(2))
declare i32 @strcoll(ptr, ptr addrspace(2))
declare i32 @strncmp(ptr, ptr addrspace(2), i64)
declare i32 @strcasecmp(ptr, ptr addrspace(2))
declare i32 @strncasecmp(ptr, ptr addrspace(2), i64)
declare ptr @memchr(ptr, i32, i64)
declare ptr @memrchr(ptr, i32, i64)
declare ptr @strchr(ptr, i32)
declare ptr @strrchr(ptr, i32)
declare ptr @strchrnul(ptr, i32)
declare ptr @strstr(ptr, ptr addrspace(2))
declare ptr @memmem(ptr, i64, ptr addrspace(2), i64)
declare i64 @strspn(ptr, ptr addrspace(2))
declare i64 @strcspn(ptr, ptr addrspace(2))
declare ptr @strpbrk(ptr, ptr addrspace(2))
