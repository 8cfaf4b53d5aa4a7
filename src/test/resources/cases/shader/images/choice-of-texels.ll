; The coordinates are no part of a pointer, so a choice between two pointers must not lose them in silence.
; REFUSES: :12:.*a pointer to a texture's texel can be used for loads, stores and atomics only
target triple = "spirv-unknown-vulkan1.3-compute"

%Texture = type target("spirv.Image", float, 1, 2, 0, 0, 2, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %texture = call %Texture @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %first = call i1 @llvm.spv.wave.is.first.lane()
  %here = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Texture %texture, <2 x i32> <i32 1, i32 2>)
  %there = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Texture %texture, <2 x i32> <i32 3, i32 4>)
  %texel = select i1 %first, ptr addrspace(11) %here, ptr addrspace(11) %there
  store <4 x float> zeroinitializer, ptr addrspace(11) %texel
  ret void
}
