; A texel of a sampled image is fetched from level 0, and one of a storage image is written directly.
; FIRST: resolve-builtins
target triple = "spirv-unknown-vulkan1.3-compute"

%Texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Storage = type target("spirv.Image", float, 1, 2, 0, 0, 2, 1)

@source = external addrspace(2) global %Texture
@destination = external addrspace(2) global %Storage

define void @copy(<2 x i32> %at) {
  %from = load %Texture, ptr addrspace(2) @source
  %texel = call <4 x float> @llvm.spv.resource.load.typedbuffer(%Texture %from, <2 x i32> %at)
  %to = load %Storage, ptr addrspace(2) @destination
  call void @llvm.spv.resource.store.typedbuffer(%Storage %to, <2 x i32> %at, <4 x float> %texel)
  ret void
}
