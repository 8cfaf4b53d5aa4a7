; The extension gives SPIR-V 1.3 the modes.
; FLAGS: --spirv-ext=+SPV_KHR_float_controls
; HAS: OpExtension "SPV_KHR_float_controls"
; IN: 0x7f800000
; OUT: 0x7f800000
target triple = "spirv-unknown-vulkan1.1-compute"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %x.at = getelementptr i32, ptr addrspace(11) %in, i32 0
  %x = load float, ptr addrspace(11) %x.at, align 4
  %y = fmul float %x, %x
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store float %y, ptr addrspace(11) %out0, align 4
  ret void
}
