; A hash of each table that glibc's <ctype.h> reads. The values are glibc's.
; OUT: 0xe1354722 0x58b8cbc0 0x500c33c0
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %handle, i32 0)
  call void @put(ptr addrspace(11) %out, i32 0, i32 0)
  call void @put(ptr addrspace(11) %out, i32 1, i32 0)
  call void @put(ptr addrspace(11) %out, i32 2, i32 0)
  br label %first
first:
  br label %loop
loop:
  %c = phi i32 [ -128, %first ], [ %next, %loop ]
  %r1 = call ptr @__ctype_b_loc()
  %r2 = load ptr, ptr %r1
  %r3 = getelementptr i16, ptr %r2, i32 %c
  %r4 = load i16, ptr %r3
  %r5 = zext i16 %r4 to i32
  call void @mix(ptr addrspace(11) %out, i32 0, i32 %r5)
  %r6 = call ptr @__ctype_tolower_loc()
  %r7 = load ptr, ptr %r6
  %r8 = getelementptr i32, ptr %r7, i32 %c
  %r9 = load i32, ptr %r8
  call void @mix(ptr addrspace(11) %out, i32 1, i32 %r9)
  %r10 = call ptr @__ctype_toupper_loc()
  %r11 = load ptr, ptr %r10
  %r12 = getelementptr i32, ptr %r11, i32 %c
  %r13 = load i32, ptr %r12
  call void @mix(ptr addrspace(11) %out, i32 2, i32 %r13)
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

declare ptr @__ctype_b_loc()
declare ptr @__ctype_tolower_loc()
declare ptr @__ctype_toupper_loc()
