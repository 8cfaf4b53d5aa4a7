; Before LLVM 22, a binding had a flag for an index that is not uniform, and before 21 it had no name.
; HAS: OpDecorate %Array Binding 2
; HAS: OpDecorate \S+ NonUniform
; HAS: OpCapability StorageBufferArrayNonUniformIndexing
; TEXT-ONLY: llvm-as 22 refuses the older signatures
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [6 x i8] c"Array\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %single = call %words @llvm.spv.resource.handlefrombinding.i1(i32 0, i32 0, i32 1, i32 0, i1 false)
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %single, i32 0)
  %i = load i32, ptr addrspace(11) %from
  %element = call %words @llvm.spv.resource.handlefrombinding.p0(i32 0, i32 2, i32 4, i32 %i, i1 true, ptr @name)
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %element, i32 0)
  store i32 1, ptr addrspace(11) %to
  ret void
}

declare %words @llvm.spv.resource.handlefrombinding.i1(i32, i32, i32, i32, i1)
declare %words @llvm.spv.resource.handlefrombinding.p0(i32, i32, i32, i32, i1, ptr)
