; In a library, nothing calls the constructor that tells which resource a global stands for.
; VALIDATE: spv1.6
; HAS: Binding 4
; LACKS: _GLOBAL__sub_I
target triple = "spirv-unknown-vulkan1.3-library"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@Buffer = internal global { %words } poison
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_GLOBAL__sub_I_library, ptr null }]

define internal void @_GLOBAL__sub_I_library() {
  %handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 4, i32 1, i32 0, ptr null)
  store %words %handle, ptr @Buffer
  ret void
}

define void @write(i32 %x) {
  %handle = load %words, ptr @Buffer
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %handle, i32 0)
  store i32 %x, ptr addrspace(11) %to
  ret void
}
