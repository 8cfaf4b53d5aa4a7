; Each function that writes bytes: what it returns, then the buffer. The values are glibc's.
; OUT: 0x59585756 0x59585756 0x6867665a 0x6c6b6a69 0x706f6e6d 0x69686766 0x59585756 0x6867665a 0x6c6b6a69 0x706f6e6d
; OUT: 0x64006261 0x61006261 0x65640062 0x69686766 0x706f6e6d 0x41414141 0x41414141 0x68414141 0x6c6b6a69 0x706f6e6d
; OUT: 0x59585756 0x59585756 0x6867005a 0x6c6b6a69 0x706f6e6d 0x69686700 0x59585756 0x6867005a 0x6c6b6a69 0x706f6e6d
; OUT: 0x59585756 0x59585756 90 0x6c6b6a00 0x706f6e6d 0x67666564 0x64585756 0x68676665 0x6c6b6a69 0x706f6e6d 0x57566261
; OUT: 0x57566261 0x5a5958 0x6c6b6a69 0x706f6e6d 0x57566261 0x57566261 0x68676600 0x6c6b6a69 0x706f6e6d 0x59585756
; OUT: 0x59585756 0x6867665a 0x6c6b6a69 0x706f6e6d 0x69686766 0x59585756 0x6867665a 0x6c6b6a69 0x706f6e6d 0x64006261
; OUT: 0x61006261 0x65640062 0x69686766 0x706f6e6d 0x41414141 0x41414141 0x68414141 0x6c6b6a69 0x706f6e6d 0x59585756
; OUT: 0x59585756 0x6867005a 0x6c6b6a69 0x706f6e6d 0x69686700 0x59585756 0x6867005a 0x6c6b6a69 0x706f6e6d 0x59585756
; OUT: 0x59585756 90 0x6c6b6a00 0x706f6e6d 0x67666564 0x64585756 0x68676665 0x6c6b6a69 0x706f6e6d 0x57566261 0x57566261
; OUT: 0x5a5958 0x6c6b6a69 0x706f6e6d 0x57566261 0x57566261 0x68676600 0x6c6b6a69 0x706f6e6d 0x64005756 0x64005756
; OUT: 0x68676665 0x6c6b6a69 0x706f6e6d 0x69000000 0x59585756 90 0x6c6b6a69 0x706f6e6d 0x57566261 0x57566261 0x5a5958
; OUT: 0x6c6b6a69 0x706f6e6d 0x67666564 0x64585756 0x68676665 0x6c6b6a69 0x706f6e6d -1 0x59585756 0x68676665 0x6c6b6a69
; OUT: 0x706f6e6d 0x61006261 0x65640062 0x69686766 0x706f6e6d 0x6261 0 0x6c6b6a69 0x706f6e6d 0x6261 0x68676600
; OUT: 0x6c6b6a69 0x706f6e6d 0x6261 0x68676600 0x6c6b6a69 0x706f6e6d
target triple = "spirv64"

@text.0 = private addrspace(2) constant [6 x i8] c"VWXYZ\00"
@text.1 = private addrspace(2) constant [29 x i8] c"ab\00defghijklmnopqrs#########\00"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %buffer = alloca [32 x i8], align 4
  %third = getelementptr i8, ptr %buffer, i32 3
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r1 = call ptr @memcpy(ptr %buffer, ptr addrspace(2) @text.0, i64 5)
  call void @at(ptr addrspace(1) %out, i32 0, ptr %r1)
  call void @dump(ptr addrspace(1) %out, i32 1, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r2 = call ptr @mempcpy(ptr %buffer, ptr addrspace(2) @text.0, i64 5)
  call void @at(ptr addrspace(1) %out, i32 5, ptr %r2)
  call void @dump(ptr addrspace(1) %out, i32 6, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r3 = call ptr @memmove(ptr %third, ptr %buffer, i64 9)
  call void @at(ptr addrspace(1) %out, i32 10, ptr %r3)
  call void @dump(ptr addrspace(1) %out, i32 11, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r4 = call ptr @memset(ptr %buffer, i32 321, i64 7)
  call void @at(ptr addrspace(1) %out, i32 15, ptr %r4)
  call void @dump(ptr addrspace(1) %out, i32 16, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r5 = call ptr @strcpy(ptr %buffer, ptr addrspace(2) @text.0)
  call void @at(ptr addrspace(1) %out, i32 20, ptr %r5)
  call void @dump(ptr addrspace(1) %out, i32 21, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r6 = call ptr @stpcpy(ptr %buffer, ptr addrspace(2) @text.0)
  call void @at(ptr addrspace(1) %out, i32 25, ptr %r6)
  call void @dump(ptr addrspace(1) %out, i32 26, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r7 = call ptr @strncpy(ptr %buffer, ptr addrspace(2) @text.0, i64 9)
  call void @at(ptr addrspace(1) %out, i32 30, ptr %r7)
  call void @dump(ptr addrspace(1) %out, i32 31, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r8 = call ptr @stpncpy(ptr %buffer, ptr addrspace(2) @text.0, i64 3)
  call void @at(ptr addrspace(1) %out, i32 35, ptr %r8)
  call void @dump(ptr addrspace(1) %out, i32 36, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r9 = call ptr @strcat(ptr %buffer, ptr addrspace(2) @text.0)
  call void @at(ptr addrspace(1) %out, i32 40, ptr %r9)
  call void @dump(ptr addrspace(1) %out, i32 41, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r10 = call ptr @strncat(ptr %buffer, ptr addrspace(2) @text.0, i64 2)
  call void @at(ptr addrspace(1) %out, i32 45, ptr %r10)
  call void @dump(ptr addrspace(1) %out, i32 46, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r11 = call ptr @__memcpy_chk(ptr %buffer, ptr addrspace(2) @text.0, i64 5, i64 5)
  call void @at(ptr addrspace(1) %out, i32 50, ptr %r11)
  call void @dump(ptr addrspace(1) %out, i32 51, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r12 = call ptr @__mempcpy_chk(ptr %buffer, ptr addrspace(2) @text.0, i64 5, i64 -1)
  call void @at(ptr addrspace(1) %out, i32 55, ptr %r12)
  call void @dump(ptr addrspace(1) %out, i32 56, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r13 = call ptr @__memmove_chk(ptr %third, ptr %buffer, i64 9, i64 9)
  call void @at(ptr addrspace(1) %out, i32 60, ptr %r13)
  call void @dump(ptr addrspace(1) %out, i32 61, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r14 = call ptr @__memset_chk(ptr %buffer, i32 321, i64 7, i64 7)
  call void @at(ptr addrspace(1) %out, i32 65, ptr %r14)
  call void @dump(ptr addrspace(1) %out, i32 66, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r15 = call ptr @__strcpy_chk(ptr %buffer, ptr addrspace(2) @text.0, i64 6)
  call void @at(ptr addrspace(1) %out, i32 70, ptr %r15)
  call void @dump(ptr addrspace(1) %out, i32 71, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r16 = call ptr @__stpcpy_chk(ptr %buffer, ptr addrspace(2) @text.0, i64 6)
  call void @at(ptr addrspace(1) %out, i32 75, ptr %r16)
  call void @dump(ptr addrspace(1) %out, i32 76, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r17 = call ptr @__strncpy_chk(ptr %buffer, ptr addrspace(2) @text.0, i64 9, i64 9)
  call void @at(ptr addrspace(1) %out, i32 80, ptr %r17)
  call void @dump(ptr addrspace(1) %out, i32 81, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r18 = call ptr @__stpncpy_chk(ptr %buffer, ptr addrspace(2) @text.0, i64 3, i64 3)
  call void @at(ptr addrspace(1) %out, i32 85, ptr %r18)
  call void @dump(ptr addrspace(1) %out, i32 86, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r19 = call ptr @__strcat_chk(ptr %buffer, ptr addrspace(2) @text.0, i64 8)
  call void @at(ptr addrspace(1) %out, i32 90, ptr %r19)
  call void @dump(ptr addrspace(1) %out, i32 91, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r20 = call ptr @__strncat_chk(ptr %buffer, ptr addrspace(2) @text.0, i64 2, i64 5)
  call void @at(ptr addrspace(1) %out, i32 95, ptr %r20)
  call void @dump(ptr addrspace(1) %out, i32 96, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r21 = call ptr @strncpy(ptr %buffer, ptr addrspace(2) @text.0, i64 2)
  call void @at(ptr addrspace(1) %out, i32 100, ptr %r21)
  call void @dump(ptr addrspace(1) %out, i32 101, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r22 = call ptr @stpncpy(ptr %buffer, ptr addrspace(2) @text.0, i64 8)
  call void @at(ptr addrspace(1) %out, i32 105, ptr %r22)
  call void @dump(ptr addrspace(1) %out, i32 106, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r23 = call ptr @strncat(ptr %buffer, ptr addrspace(2) @text.0, i64 -1)
  call void @at(ptr addrspace(1) %out, i32 110, ptr %r23)
  call void @dump(ptr addrspace(1) %out, i32 111, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r24 = call ptr @memccpy(ptr %buffer, ptr addrspace(2) @text.0, i32 88, i64 5)
  call void @at(ptr addrspace(1) %out, i32 115, ptr %r24)
  call void @dump(ptr addrspace(1) %out, i32 116, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  %r25 = call ptr @memccpy(ptr %buffer, ptr addrspace(2) @text.0, i32 90, i64 4)
  call void @at(ptr addrspace(1) %out, i32 120, ptr %r25)
  call void @dump(ptr addrspace(1) %out, i32 121, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  call void @bcopy(ptr %buffer, ptr %third, i64 9)
  call void @dump(ptr addrspace(1) %out, i32 125, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  call void @bzero(ptr %third, i64 5)
  call void @dump(ptr addrspace(1) %out, i32 129, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  call void @explicit_bzero(ptr %third, i64 2)
  call void @dump(ptr addrspace(1) %out, i32 133, ptr %buffer)
  call void @llvm.memcpy(ptr %buffer, ptr addrspace(2) @text.1, i32 28, i1 false)
  call void @__explicit_bzero_chk(ptr %third, i64 2, i64 2)
  call void @dump(ptr addrspace(1) %out, i32 137, ptr %buffer)
  ret void
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) {
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %slot, align 4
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

define internal void @dump(ptr addrspace(1) %out, i32 %index, ptr %buffer) {
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %index
  call void @llvm.memcpy(ptr addrspace(1) %slot, ptr %buffer, i32 16, i1 false)
  ret void
}

declare ptr @memcpy(ptr, ptr addrspace(2), i64)
declare ptr @mempcpy(ptr, ptr addrspace(2), i64)
declare ptr @memmove(ptr, ptr, i64)
declare ptr @memset(ptr, i32, i64)
declare ptr @strcpy(ptr, ptr addrspace(2))
declare ptr @stpcpy(ptr, ptr addrspace(2))
declare ptr @strncpy(ptr, ptr addrspace(2), i64)
declare ptr @stpncpy(ptr, ptr addrspace(2), i64)
declare ptr @strcat(ptr, ptr addrspace(2))
declare ptr @strncat(ptr, ptr addrspace(2), i64)
declare ptr @__memcpy_chk(ptr, ptr addrspace(2), i64, i64)
declare ptr @__mempcpy_chk(ptr, ptr addrspace(2), i64, i64)
declare ptr @__memmove_chk(ptr, ptr, i64, i64)
declare ptr @__memset_chk(ptr, i32, i64, i64)
declare ptr @__strcpy_chk(ptr, ptr addrspace(2), i64)
declare ptr @__stpcpy_chk(ptr, ptr addrspace(2), i64)
declare ptr @__strncpy_chk(ptr, ptr addrspace(2), i64, i64)
declare ptr @__stpncpy_chk(ptr, ptr addrspace(2), i64, i64)
declare ptr @__strcat_chk(ptr, ptr addrspace(2), i64)
declare ptr @__strncat_chk(ptr, ptr addrspace(2), i64, i64)
declare ptr @memccpy(ptr, ptr addrspace(2), i32, i64)
declare void @bcopy(ptr, ptr, i64)
declare void @bzero(ptr, i64)
declare void @explicit_bzero(ptr, i64)
declare void @__explicit_bzero_chk(ptr, i64, i64)
