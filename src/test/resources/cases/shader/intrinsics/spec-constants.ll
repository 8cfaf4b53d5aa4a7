; Specialisation constants have their ids and defaults.
; HAS: SpecId 3$
; HAS: OpSpecConstantTrue
; OUT: 0x3fc00000
; OUT: 1
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

declare float @_Z20__spirv_SpecConstantif(i32, float)
declare i1 @_Z20__spirv_SpecConstantib(i32, i1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %number = call float @_Z20__spirv_SpecConstantif(i32 3, float 1.5)
  %flag = call i1 @_Z20__spirv_SpecConstantib(i32 4, i1 true)
  %flag.word = zext i1 %flag to i32
  store float %number, ptr addrspace(11) %out, align 4
  %flag.word.at = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %flag.word, ptr addrspace(11) %flag.word.at, align 4
  ret void
}
