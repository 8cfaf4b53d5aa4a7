; Vulkan has no elementary functions on double, so the library serves fast math too. That needs no float mode.
; LACKS: DenormPreserve|RoundingModeRTE|SignedZeroInfNanPreserve
; IN: 0x41200000
; OUT: 0x447a0000
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"B\00"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %x.at = getelementptr float, ptr addrspace(11) %in, i32 0
  %x = load float, ptr addrspace(11) %x.at
  %wide = fpext fast float %x to double
  %power = call fast double @llvm.pow(double %wide, double 3.0)
  %narrow = fptrunc fast double %power to float
  %narrow.to = getelementptr i32, ptr addrspace(11) %out, i32 0
  store float %narrow, ptr addrspace(11) %narrow.to, align 4
  ret void
}
