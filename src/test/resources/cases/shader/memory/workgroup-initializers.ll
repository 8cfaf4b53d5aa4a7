; The invocations fill initialized workgroup variables together, before all else.
; HAS: OpControlBarrier
; LACKS: Int64|OpVariable \S+ Workgroup %
; OUT: 10 21 32 43
target triple = "spirv-unknown-vulkan1.3-compute"

@zeros = internal addrspace(3) global [10 x i32] zeroinitializer
@pairs = internal addrspace(3) global [4 x { i32, i32 }] [{ i32, i32 } { i32 10, i32 0 }, { i32, i32 } { i32 20, i32 1 }, { i32, i32 } { i32 30, i32 2 }, { i32, i32 } { i32 40, i32 3 }]

define void @main() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %id = call i32 @llvm.spv.thread.id.in.group.i32(i32 0)
  %other = sub i32 9, %id
  %zero.at = getelementptr [10 x i32], ptr addrspace(3) @zeros, i32 0, i32 %other
  %zero = load i32, ptr addrspace(3) %zero.at
  %first.at = getelementptr [4 x { i32, i32 }], ptr addrspace(3) @pairs, i32 0, i32 %id, i32 0
  %first = load i32, ptr addrspace(3) %first.at
  %second.at = getelementptr i32, ptr addrspace(3) %first.at, i32 1
  %second = load i32, ptr addrspace(3) %second.at
  %pair = add i32 %first, %second
  %sum = add i32 %pair, %zero
  %to = getelementptr i32, ptr addrspace(11) %out, i32 %id
  store i32 %sum, ptr addrspace(11) %to
  ret void
}
