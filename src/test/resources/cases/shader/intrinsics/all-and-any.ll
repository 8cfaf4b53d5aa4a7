; All and any take any numbers, and a NaN is true.
; HAS: OpAll
; HAS: OpAny
; IN: 0x7fc00000 0x40000000
; IN: 0 0 0 0 0 7
; IN: 0x80000000
; OUT: 1
; OUT: 1
; OUT: 0
; OUT: 1
; OUT: 0
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %reals = load <2 x float>, ptr addrspace(11) %in, align 4
  %words.at = getelementptr i32, ptr addrspace(11) %in, i32 2
  %words = load <6 x i32>, ptr addrspace(11) %words.at, align 4
  %zero.at = getelementptr i32, ptr addrspace(11) %in, i32 8
  %zero = load float, ptr addrspace(11) %zero.at, align 4
  %a = call i1 @llvm.spv.all(<2 x float> %reals)
  %b = call i1 @llvm.spv.any(<2 x float> %reals)
  %c = call i1 @llvm.spv.all(<6 x i32> %words)
  %d = call i1 @llvm.spv.any(<6 x i32> %words)
  %e = call i1 @llvm.spv.any(float %zero)
  %a.word = zext i1 %a to i32
  %b.word = zext i1 %b to i32
  %c.word = zext i1 %c to i32
  %d.word = zext i1 %d to i32
  %e.word = zext i1 %e to i32
  store i32 %a.word, ptr addrspace(11) %out, align 4
  %b.word.at = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %b.word, ptr addrspace(11) %b.word.at, align 4
  %c.word.at = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %c.word, ptr addrspace(11) %c.word.at, align 4
  %d.word.at = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %d.word, ptr addrspace(11) %d.word.at, align 4
  %e.word.at = getelementptr i32, ptr addrspace(11) %out, i32 4
  store i32 %e.word, ptr addrspace(11) %e.word.at, align 4
  ret void
}
