; Vulkan has no atomics on such a format.
; REFUSES: needs a storage image with one channel of 32 or 64 bits
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %image = call target("spirv.Image", i32, 5, 2, 0, 0, 2, 30) @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %texel = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.Image", i32, 5, 2, 0, 0, 2, 30) %image, i32 0)
  atomicrmw add ptr addrspace(11) %texel, i32 1 monotonic
  ret void
}
