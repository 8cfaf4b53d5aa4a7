; A buffer's binding becomes a global block with a set and a binding. The index that was widened stays in 32 bits.
; FIRST: resolve-builtins
target triple = "spirv-unknown-vulkan1.3-compute"

%Floats = type target("spirv.VulkanBuffer", [0 x float], 12, 1)

@name = private constant [4 x i8] c"out\00"

define void @put(i32 %i, float %x) {
  %buffer = call %Floats @llvm.spv.resource.handlefrombinding(i32 1, i32 2, i32 1, i32 0, ptr @name)
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Floats %buffer, i32 0)
  %wide = zext i32 %i to i64
  %element = getelementptr float, ptr addrspace(11) %first, i64 %wide
  store float %x, ptr addrspace(11) %element
  ret void
}
