; A storage image without a format that is only written becomes NonReadable (25).
; FIRST: resolve-builtins
target triple = "spirv-unknown-vulkan1.3-compute"

%Image = type target("spirv.Image", float, 1, 2, 0, 0, 2, 0)

@image = external addrspace(2) global %Image, !spirv.Decorations !{!{i32 34, i32 0}, !{i32 33, i32 0}}

define void @paint(<2 x i32> %at, <4 x float> %colour) {
  %handle = load %Image, ptr addrspace(2) @image
  call void @llvm.spv.resource.store.typedbuffer(%Image %handle, <2 x i32> %at, <4 x float> %colour)
  ret void
}
