; An image without a format says that it is not read, and so needs no feature for that.
; HAS: NonReadable
; LACKS: NonWritable|ReadWithoutFormat
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %image = call target("spirv.Image", float, 5, 2, 0, 0, 2, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %texel = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.Image", float, 5, 2, 0, 0, 2, 0) %image, i32 0)
  store <4 x float> zeroinitializer, ptr addrspace(11) %texel
  ret void
}
