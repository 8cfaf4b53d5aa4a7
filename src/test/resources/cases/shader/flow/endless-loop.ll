; A loop without an exit still needs a merge block.
; HAS: OpLoopMerge
; HAS: OpUnreachable
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [7 x i8] c"buffer\00"

define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %in = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %source = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in, i32 0)
  %n = load i32, ptr addrspace(11) %source, align 4
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 0)
  br label %loop
loop:
  store i32 %n, ptr addrspace(11) %result, align 4
  br label %loop
}
