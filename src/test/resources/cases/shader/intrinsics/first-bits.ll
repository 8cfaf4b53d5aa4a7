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
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %a = load i32, ptr addrspace(11) %in, align 4
  %b.at = getelementptr i32, ptr addrspace(11) %in, i32 1
  %b = load i64, ptr addrspace(11) %b.at, align 4
  %zero.at = getelementptr i32, ptr addrspace(11) %in, i32 3
  %zero = load i32, ptr addrspace(11) %zero.at, align 4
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
  store i32 %u32, ptr addrspace(11) %out, align 4
  %s32.at = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %s32, ptr addrspace(11) %s32.at, align 4
  %l32.at = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %l32, ptr addrspace(11) %l32.at, align 4
  %u16.at = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %u16, ptr addrspace(11) %u16.at, align 4
  %u64.at = getelementptr i32, ptr addrspace(11) %out, i32 4
  store i32 %u64, ptr addrspace(11) %u64.at, align 4
  %s64.at = getelementptr i32, ptr addrspace(11) %out, i32 5
  store i32 %s64, ptr addrspace(11) %s64.at, align 4
  %l64.at = getelementptr i32, ptr addrspace(11) %out, i32 6
  store i32 %l64, ptr addrspace(11) %l64.at, align 4
  %empty.at = getelementptr i32, ptr addrspace(11) %out, i32 7
  store i32 %empty, ptr addrspace(11) %empty.at, align 4
  ret void
}
