; abs, div and ffs, with div's result in the shapes of x86-64. The values are glibc's.
; OUT: 7 0x2a05f200 1 0x2a05f200 1 0x2a05f200 1 0xfffffffd -1 0x5640a649 0xfffffffe 0 0 0x5640a649 0xfffffffe 0 0
; OUT: 0x5640a649 0xfffffffe 0 0 0 4 41 64
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %handle, i32 0)
  %r1 = call i32 @abs(i32 -7)
  call void @put(ptr addrspace(11) %out, i32 0, i32 %r1)
  %r2 = call i64 @labs(i64 -5000000000)
  call void @put64(ptr addrspace(11) %out, i32 1, i64 %r2)
  %r3 = call i64 @llabs(i64 -5000000000)
  call void @put64(ptr addrspace(11) %out, i32 3, i64 %r3)
  %r4 = call i64 @imaxabs(i64 -5000000000)
  call void @put64(ptr addrspace(11) %out, i32 5, i64 %r4)
  %r5 = call i64 @div(i32 -7, i32 2)
  call void @put64(ptr addrspace(11) %out, i32 7, i64 %r5)
  %r6 = call { i64, i64 } @ldiv(i64 -50000000001, i64 7)
  %r7 = extractvalue { i64, i64 } %r6, 0
  call void @put64(ptr addrspace(11) %out, i32 9, i64 %r7)
  %r8 = extractvalue { i64, i64 } %r6, 1
  call void @put64(ptr addrspace(11) %out, i32 11, i64 %r8)
  %r9 = call { i64, i64 } @lldiv(i64 -50000000001, i64 7)
  %r10 = extractvalue { i64, i64 } %r9, 0
  call void @put64(ptr addrspace(11) %out, i32 13, i64 %r10)
  %r11 = extractvalue { i64, i64 } %r9, 1
  call void @put64(ptr addrspace(11) %out, i32 15, i64 %r11)
  %r12 = call { i64, i64 } @imaxdiv(i64 -50000000001, i64 7)
  %r13 = extractvalue { i64, i64 } %r12, 0
  call void @put64(ptr addrspace(11) %out, i32 17, i64 %r13)
  %r14 = extractvalue { i64, i64 } %r12, 1
  call void @put64(ptr addrspace(11) %out, i32 19, i64 %r14)
  %r15 = call i32 @ffs(i32 0)
  call void @put(ptr addrspace(11) %out, i32 21, i32 %r15)
  %r16 = call i32 @ffs(i32 40)
  call void @put(ptr addrspace(11) %out, i32 22, i32 %r16)
  %r17 = call i32 @ffsl(i64 1099511627776)
  call void @put(ptr addrspace(11) %out, i32 23, i32 %r17)
  %r18 = call i32 @ffsll(i64 -9223372036854775808)
  call void @put(ptr addrspace(11) %out, i32 24, i32 %r18)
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

declare i32 @abs(i32)
declare i64 @labs(i64)
declare i64 @llabs(i64)
declare i64 @imaxabs(i64)
declare i64 @div(i32, i32)
declare { i64, i64 } @ldiv(i64, i64)
declare { i64, i64 } @lldiv(i64, i64)
declare { i64, i64 } @imaxdiv(i64, i64)
declare i32 @ffs(i32)
declare i32 @ffsl(i64)
declare i32 @ffsll(i64)
