; An integer that never was a pointer leads nowhere in a shader.
; REFUSES: does not come from any variable or resource
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %p = inttoptr i32 %id to ptr addrspace(10)
  store i32 1, ptr addrspace(10) %p
  ret void
}
