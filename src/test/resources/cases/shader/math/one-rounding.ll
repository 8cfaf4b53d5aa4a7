; fma rounds once on every type, and when it is constrained. The narrow sums lie just below a tie that float would round to.
; LACKS: \bFma\b
; IN: 0x3f800400 0xbf800800 0x40400000
; OUT: 0x32800000 0x32800000 0x32800000 0x32800000 26627 17285
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"B\00"

declare float @_Z3fmafff(float, float, float)
declare float @__spirv_ocl_fma(float, float, float)

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %x.at = getelementptr float, ptr addrspace(11) %in, i32 0
  %x = load float, ptr addrspace(11) %x.at
  %z.at = getelementptr float, ptr addrspace(11) %in, i32 1
  %z = load float, ptr addrspace(11) %z.at
  %three.at = getelementptr float, ptr addrspace(11) %in, i32 2
  %three = load float, ptr addrspace(11) %three.at
  %fma = call float @llvm.fma(float %x, float %x, float %z)
  %fma.to = getelementptr i32, ptr addrspace(11) %out, i32 0
  store float %fma, ptr addrspace(11) %fma.to, align 4
  %opencl = call float @_Z3fmafff(float %x, float %x, float %z)
  %opencl.to = getelementptr i32, ptr addrspace(11) %out, i32 1
  store float %opencl, ptr addrspace(11) %opencl.to, align 4
  %friendly = call float @__spirv_ocl_fma(float %x, float %x, float %z)
  %friendly.to = getelementptr i32, ptr addrspace(11) %out, i32 2
  store float %friendly, ptr addrspace(11) %friendly.to, align 4
  %constrained = call float @llvm.experimental.constrained.fma(float %x, float %x, float %z, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %constrained.to = getelementptr i32, ptr addrspace(11) %out, i32 3
  store float %constrained, ptr addrspace(11) %constrained.to, align 4
  %h = fptrunc float %three to half
  %half = call half @llvm.fma.f16(half %h, half 685.0, half 0xH8400)
  %half.bits = bitcast half %half to i16
  %half.word = zext i16 %half.bits to i32
  %half.to = getelementptr i32, ptr addrspace(11) %out, i32 4
  store i32 %half.word, ptr addrspace(11) %half.to, align 4
  %b = fptrunc float %three to bfloat
  %brain = call bfloat @llvm.fma.bf16(bfloat %b, bfloat 89.0, bfloat 0xR8D80)
  %brain.bits = bitcast bfloat %brain to i16
  %brain.word = zext i16 %brain.bits to i32
  %brain.to = getelementptr i32, ptr addrspace(11) %out, i32 5
  store i32 %brain.word, ptr addrspace(11) %brain.to, align 4
  ret void
}
