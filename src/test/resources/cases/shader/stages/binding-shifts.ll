; Shifts keep the classes apart. The last one for a set wins.
; FLAGS: -fvk-t-shift 10 all -fvk-b-shift 7 0 -fvk-b-shift 20 0 -fvk-b-shift 30 1 -fvk-u-shift 40 0
; HAS: %Table Binding 10$
; HAS: %Params Binding 20$
; HAS: Binding 40$
target triple = "spirv-unknown-vulkan1.3-compute"

@t = private constant [6 x i8] c"Table\00"
@b = private constant [7 x i8] c"Params\00"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %table = call target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @t)
  %params = call target("spirv.VulkanBuffer", { i32 }, 2, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @b)
  %entry = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.Image", i32, 5, 2, 0, 0, 1, 0) %table, i32 0)
  %scale = call ptr addrspace(12) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", { i32 }, 2, 0) %params, i32 0)
  %x = load i32, ptr addrspace(11) %entry
  %y = load i32, ptr addrspace(12) %scale
  %z = mul i32 %x, %y
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %z, ptr addrspace(11) %out0, align 4
  ret void
}
