; A variable and an intrinsic for one built-in share one variable.
; HAS: OpEntryPoint GLCompute \S+ "main" \S+ \S+$
; OUT: 1
; OUT: 1
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@groups = external addrspace(7) constant <3 x i32>, !spirv.Decorations !{!{i32 11, i32 24}}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %called = call i32 @llvm.spv.num.workgroups(i32 1)
  %loaded = load i32, ptr addrspace(7) getelementptr (i8, ptr addrspace(7) @groups, i32 8)
  store i32 %called, ptr addrspace(11) %out, align 4
  %loaded.at = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %loaded, ptr addrspace(11) %loaded.at, align 4
  ret void
}
