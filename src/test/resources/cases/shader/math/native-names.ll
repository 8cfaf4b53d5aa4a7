; The native_ and half_ functions, and calls with afn, are the driver's instructions.
; HAS: Exp2
; HAS: InverseSqrt
; HAS: Cos
; HAS: Fma
; LACKS: OpFunctionCall
; IN: 0x40800000 0x0
; OUT: 0x41800000 0x3f000000 0x3e800000 0x3f000000 0x3f800000 0x41a00000
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"B\00"

declare float @_Z11native_exp2f(float)
declare float @_Z10half_rsqrtf(float)
declare float @_Z12native_recipf(float)
declare float @_Z11half_divideff(float, float)
declare float @cosf(float)

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %x.at = getelementptr float, ptr addrspace(11) %in, i32 0
  %x = load float, ptr addrspace(11) %x.at
  %zero.at = getelementptr float, ptr addrspace(11) %in, i32 1
  %zero = load float, ptr addrspace(11) %zero.at
  %a = call float @_Z11native_exp2f(float %x)
  %a.to = getelementptr i32, ptr addrspace(11) %out, i32 0
  store float %a, ptr addrspace(11) %a.to, align 4
  %b = call float @_Z10half_rsqrtf(float %x)
  %b.to = getelementptr i32, ptr addrspace(11) %out, i32 1
  store float %b, ptr addrspace(11) %b.to, align 4
  %c = call float @_Z12native_recipf(float %x)
  %c.to = getelementptr i32, ptr addrspace(11) %out, i32 2
  store float %c, ptr addrspace(11) %c.to, align 4
  %d = call float @_Z11half_divideff(float 2.0, float %x)
  %d.to = getelementptr i32, ptr addrspace(11) %out, i32 3
  store float %d, ptr addrspace(11) %d.to, align 4
  %e = call afn float @cosf(float %zero)
  %e.to = getelementptr i32, ptr addrspace(11) %out, i32 4
  store float %e, ptr addrspace(11) %e.to, align 4
  %f = call reassoc float @llvm.fma(float %x, float %x, float %x)
  %f.to = getelementptr i32, ptr addrspace(11) %out, i32 5
  store float %f, ptr addrspace(11) %f.to, align 4
  ret void
}
