; Without the guarantee of accuracy, a function is the driver's instruction with libm's edge cases.
; FLAGS: --relax-floats=accuracy
; HAS: Log2
; HAS: Fma
; LACKS: OpFunctionCall
; IN: 0x40800000 0x0
; OUT: 0xff800000 0x3f800000 0x41a00000 0x0 0x40000000 2143289344
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"B\00"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %x.at = getelementptr float, ptr addrspace(11) %in, i32 0
  %x = load float, ptr addrspace(11) %x.at
  %zero.at = getelementptr float, ptr addrspace(11) %in, i32 1
  %zero = load float, ptr addrspace(11) %zero.at
  %log2 = call float @llvm.log2(float %zero)
  %log2.to = getelementptr i32, ptr addrspace(11) %out, i32 0
  store float %log2, ptr addrspace(11) %log2.to, align 4
  %pow = call float @llvm.pow(float -1.0, float %x)
  %pow.to = getelementptr i32, ptr addrspace(11) %out, i32 1
  store float %pow, ptr addrspace(11) %pow.to, align 4
  %fma = call float @llvm.fma(float %x, float %x, float %x)
  %fma.to = getelementptr i32, ptr addrspace(11) %out, i32 2
  store float %fma, ptr addrspace(11) %fma.to, align 4
  %atan2 = call float @llvm.atan2(float %zero, float %zero)
  %atan2.to = getelementptr i32, ptr addrspace(11) %out, i32 3
  store float %atan2, ptr addrspace(11) %atan2.to, align 4
  %sqrt = call float @llvm.sqrt(float %x)
  %sqrt.to = getelementptr i32, ptr addrspace(11) %out, i32 4
  store float %sqrt, ptr addrspace(11) %sqrt.to, align 4
  %asin = call float @llvm.asin(float %x)
  %asin.to = getelementptr i32, ptr addrspace(11) %out, i32 5
  store float %asin, ptr addrspace(11) %asin.to, align 4
  ret void
}
