; A store to a texel of one channel reads nothing, and an atomic goes through a texel pointer.
; HAS: OpImageTexelPointer
; HAS: OpImageWrite
; LACKS: OpImageRead
target triple = "spirv-unknown-vulkan1.3-compute"

%texels = type target("spirv.Image", i32, 5, 2, 0, 0, 2, 33)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %image = call %texels @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 3, i32 1, ptr null)
  %texel = call ptr addrspace(11) @llvm.spv.resource.getpointer(%texels %image, i32 7)
  store i32 1, ptr addrspace(11) %texel
  %old = atomicrmw add ptr addrspace(11) %texel, i32 1 monotonic
  ret void
}
