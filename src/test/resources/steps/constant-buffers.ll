; The global of a cbuffer's member becomes a pointer into the buffer.
; FIRST: resolve-builtins
target triple = "spirv-unknown-vulkan1.3-compute"

%Fields = type <{ float, i32 }>

@Settings.cb = internal global target("spirv.VulkanBuffer", %Fields, 2, 0) poison
@scale = external hidden addrspace(12) global float
@count = external hidden addrspace(12) global i32
@name = private constant [9 x i8] c"Settings\00"
@out = internal addrspace(3) global i32 undef

declare target("spirv.VulkanBuffer", %Fields, 2, 0) @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)

define void @main() #0 {
  %handle = call target("spirv.VulkanBuffer", %Fields, 2, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
  store target("spirv.VulkanBuffer", %Fields, 2, 0) %handle, ptr @Settings.cb
  %value = load i32, ptr addrspace(12) @count
  store i32 %value, ptr addrspace(3) @out
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }

!hlsl.cbs = !{!0}
!0 = !{ptr @Settings.cb, ptr addrspace(12) @scale, ptr addrspace(12) @count}
