; GLSL.std.450 converts no double angles.
; LACKS: Degrees|Radians
; IN: 0x54442d18 0x400921fb
; IN: 0x00000000 0x40668000
; OUT: 0x00000000 0x40668000
; OUT: 0x54442d18 0x400921fb
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %turn = load double, ptr addrspace(11) %in, align 4
  %half.at = getelementptr i32, ptr addrspace(11) %in, i32 2
  %half = load double, ptr addrspace(11) %half.at, align 4
  %degrees = call double @llvm.spv.degrees(double %turn)
  %radians = call double @llvm.spv.radians(double %half)
  store double %degrees, ptr addrspace(11) %out, align 4
  %radians.at = getelementptr i32, ptr addrspace(11) %out, i32 2
  store double %radians, ptr addrspace(11) %radians.at, align 4
  ret void
}
