; A long array that moves to or from words does so in a loop, and not element by element.
; HAS: OpLoopMerge
; IN: 299
; OUT: 41 0
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@pairs = internal addrspace(10) global [600 x i32] zeroinitializer

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %local = alloca [600 x i32]
  %i = load i32, ptr addrspace(11) %in
  %first = getelementptr [2 x i32], ptr addrspace(10) @pairs, i32 %i
  store i32 41, ptr addrspace(10) %first
  %all = load [300 x <2 x float>], ptr addrspace(10) @pairs
  store [300 x <2 x float>] %all, ptr %local, align 4
  %pair.at = getelementptr [2 x i32], ptr %local, i32 %i
  %pair = load <2 x i32>, ptr %pair.at, align 4
  store <2 x i32> %pair, ptr addrspace(11) %out, align 4
  ret void
}
