; A float atomic on memory of integers is a loop, even where the extension is allowed.
; FLAGS: --spirv-ext=+SPV_EXT_shader_atomic_float_add
; LACKS: OpAtomicFAddEXT
; IN: 0x3f800000
; OUT: 0x40400000
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %x = load i32, ptr addrspace(11) %in
  store i32 %x, ptr addrspace(11) %out
  %old = atomicrmw fadd ptr addrspace(11) %out, float 2.0 monotonic
  ret void
}
