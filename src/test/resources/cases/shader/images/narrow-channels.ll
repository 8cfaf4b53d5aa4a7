; Vulkan has no 16-bit sampled type, so texels are converted.
; HAS: OpTypeImage %float Buffer
; HAS: OpFConvert %v4half
target triple = "spirv-unknown-vulkan1.3-compute"

%Halves = type target("spirv.Image", half, 5, 2, 0, 0, 2, 0)

define void @main() "hlsl.shader"="compute" {
  %halves = call %Halves @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Halves %halves, i32 0)
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Halves %halves, i32 1)
  %texel = load <2 x half>, ptr addrspace(11) %from
  store <2 x half> %texel, ptr addrspace(11) %to
  ret void
}
