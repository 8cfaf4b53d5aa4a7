; Arithmetic with no flag is not fused: the product is rounded before the sum.
; HAS: NoContraction
; LACKS: FPFastMathMode
; IN: 0x3f800800
; IN: 0xbf801000
; OUT: 0
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %a = load float, ptr addrspace(11) %in, align 4
  %b.at = getelementptr i32, ptr addrspace(11) %in, i32 1
  %b = load float, ptr addrspace(11) %b.at, align 4
  %square = fmul float %a, %a
  %sum = fadd float %square, %b
  store float %sum, ptr addrspace(11) %out, align 4
  ret void
}
