; A hash of each function of <ctype.h> over all its arguments. The values are glibc's.
; LACKS: Int64
; OUT: 0xc7c01d60 0xb84564c0 0x88b10800 0xa3d99520 0x239f3201 0xf7ab8a0 0xc4acfe20 0x40d37260 0x6511d5ff 0xfcece0c0
; OUT: 0xf26d7d60 0x7771f260 0xd891bfe0 0xd8ed20ff 0x20bf6c7f 0x1812d47f
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %handle, i32 0)
  call void @put(ptr addrspace(11) %out, i32 0, i32 0)
  call void @put(ptr addrspace(11) %out, i32 1, i32 0)
  call void @put(ptr addrspace(11) %out, i32 2, i32 0)
  call void @put(ptr addrspace(11) %out, i32 3, i32 0)
  call void @put(ptr addrspace(11) %out, i32 4, i32 0)
  call void @put(ptr addrspace(11) %out, i32 5, i32 0)
  call void @put(ptr addrspace(11) %out, i32 6, i32 0)
  call void @put(ptr addrspace(11) %out, i32 7, i32 0)
  call void @put(ptr addrspace(11) %out, i32 8, i32 0)
  call void @put(ptr addrspace(11) %out, i32 9, i32 0)
  call void @put(ptr addrspace(11) %out, i32 10, i32 0)
  call void @put(ptr addrspace(11) %out, i32 11, i32 0)
  call void @put(ptr addrspace(11) %out, i32 12, i32 0)
  call void @put(ptr addrspace(11) %out, i32 13, i32 0)
  call void @put(ptr addrspace(11) %out, i32 14, i32 0)
  call void @put(ptr addrspace(11) %out, i32 15, i32 0)
  br label %first
first:
  br label %loop
loop:
  %c = phi i32 [ -1, %first ], [ %next, %loop ]
  %r1 = call i32 @isalnum(i32 %c)
  %r2 = call i32 @llvm.ucmp.i32.i32(i32 %r1, i32 0)
  call void @mix(ptr addrspace(11) %out, i32 0, i32 %r2)
  %r3 = call i32 @isalpha(i32 %c)
  %r4 = call i32 @llvm.ucmp.i32.i32(i32 %r3, i32 0)
  call void @mix(ptr addrspace(11) %out, i32 1, i32 %r4)
  %r5 = call i32 @isascii(i32 %c)
  %r6 = call i32 @llvm.ucmp.i32.i32(i32 %r5, i32 0)
  call void @mix(ptr addrspace(11) %out, i32 2, i32 %r6)
  %r7 = call i32 @isblank(i32 %c)
  %r8 = call i32 @llvm.ucmp.i32.i32(i32 %r7, i32 0)
  call void @mix(ptr addrspace(11) %out, i32 3, i32 %r8)
  %r9 = call i32 @iscntrl(i32 %c)
  %r10 = call i32 @llvm.ucmp.i32.i32(i32 %r9, i32 0)
  call void @mix(ptr addrspace(11) %out, i32 4, i32 %r10)
  %r11 = call i32 @isdigit(i32 %c)
  %r12 = call i32 @llvm.ucmp.i32.i32(i32 %r11, i32 0)
  call void @mix(ptr addrspace(11) %out, i32 5, i32 %r12)
  %r13 = call i32 @isgraph(i32 %c)
  %r14 = call i32 @llvm.ucmp.i32.i32(i32 %r13, i32 0)
  call void @mix(ptr addrspace(11) %out, i32 6, i32 %r14)
  %r15 = call i32 @islower(i32 %c)
  %r16 = call i32 @llvm.ucmp.i32.i32(i32 %r15, i32 0)
  call void @mix(ptr addrspace(11) %out, i32 7, i32 %r16)
  %r17 = call i32 @isprint(i32 %c)
  %r18 = call i32 @llvm.ucmp.i32.i32(i32 %r17, i32 0)
  call void @mix(ptr addrspace(11) %out, i32 8, i32 %r18)
  %r19 = call i32 @ispunct(i32 %c)
  %r20 = call i32 @llvm.ucmp.i32.i32(i32 %r19, i32 0)
  call void @mix(ptr addrspace(11) %out, i32 9, i32 %r20)
  %r21 = call i32 @isspace(i32 %c)
  %r22 = call i32 @llvm.ucmp.i32.i32(i32 %r21, i32 0)
  call void @mix(ptr addrspace(11) %out, i32 10, i32 %r22)
  %r23 = call i32 @isupper(i32 %c)
  %r24 = call i32 @llvm.ucmp.i32.i32(i32 %r23, i32 0)
  call void @mix(ptr addrspace(11) %out, i32 11, i32 %r24)
  %r25 = call i32 @isxdigit(i32 %c)
  %r26 = call i32 @llvm.ucmp.i32.i32(i32 %r25, i32 0)
  call void @mix(ptr addrspace(11) %out, i32 12, i32 %r26)
  %r27 = call i32 @toascii(i32 %c)
  call void @mix(ptr addrspace(11) %out, i32 13, i32 %r27)
  %r28 = call i32 @tolower(i32 %c)
  call void @mix(ptr addrspace(11) %out, i32 14, i32 %r28)
  %r29 = call i32 @toupper(i32 %c)
  call void @mix(ptr addrspace(11) %out, i32 15, i32 %r29)
  %next = add i32 %c, 1
  %more = icmp slt i32 %next, 256
  br i1 %more, label %loop, label %end
end:
  ret void
}

define internal void @put(ptr addrspace(11) %out, i32 %index, i32 %value) {
  %slot = getelementptr i32, ptr addrspace(11) %out, i32 %index
  store i32 %value, ptr addrspace(11) %slot, align 4
  ret void
}

define internal void @mix(ptr addrspace(11) %out, i32 %index, i32 %value) {
  %slot = getelementptr i32, ptr addrspace(11) %out, i32 %index
  %old = load i32, ptr addrspace(11) %slot, align 4
  %moved = mul i32 %old, 31
  %new = add i32 %moved, %value
  store i32 %new, ptr addrspace(11) %slot, align 4
  ret void
}

declare i32 @isalnum(i32)
declare i32 @isalpha(i32)
declare i32 @isascii(i32)
declare i32 @isblank(i32)
declare i32 @iscntrl(i32)
declare i32 @isdigit(i32)
declare i32 @isgraph(i32)
declare i32 @islower(i32)
declare i32 @isprint(i32)
declare i32 @ispunct(i32)
declare i32 @isspace(i32)
declare i32 @isupper(i32)
declare i32 @isxdigit(i32)
declare i32 @toascii(i32)
declare i32 @tolower(i32)
declare i32 @toupper(i32)
