; Plain data that a release hands on is coherent. The flag, which only atomics touch, need not be.
; HAS: %Table Coherent
; LACKS: %Params Coherent
target triple = "spirv-unknown-vulkan1.3-compute"

@t = private constant [6 x i8] c"Table\00"
@b = private constant [7 x i8] c"Params\00"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %data = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @t)
  %flags = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @b)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %data, i32 0)
  %flag = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %flags, i32 0)
  store i32 42, ptr addrspace(11) %word
  fence release
  store atomic i32 1, ptr addrspace(11) %flag monotonic, align 4
  ret void
}
