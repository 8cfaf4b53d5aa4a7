target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

%Fields = type <{ float, i32 }>

@Settings.cb = internal global target("spirv.VulkanBuffer", %Fields, 2, 0) poison
@scale = external hidden addrspace(12) global float
@count = external hidden addrspace(12) global i32
@name = private constant [9 x i8] c"Settings\00"
@out = internal addrspace(3) global i32 undef

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
0:
  %1 = load target("spirv.VulkanBuffer", %Fields, 2, 0), ptr @Settings.cb, align 8
  %2 = call ptr addrspace(12) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", %Fields, 2, 0) %1, i32 1)
  %handle = call target("spirv.VulkanBuffer", %Fields, 2, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
  store target("spirv.VulkanBuffer", %Fields, 2, 0) %handle, ptr @Settings.cb, align 8
  %value = load i32, ptr addrspace(12) %2, align 4
  store i32 %value, ptr addrspace(3) @out, align 4
  ret void
}

declare ptr addrspace(12) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", %Fields, 2, 0), i32)
declare target("spirv.VulkanBuffer", %Fields, 2, 0) @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
