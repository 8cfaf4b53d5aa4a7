; A device with 16-bit storage has the StorageBuffer class too.
; FLAGS: --spirv-ext=+SPV_KHR_16bit_storage
; HAS: OpExtension "SPV_KHR_storage_buffer_storage_class"
; LACKS: UniformAndStorageBuffer16BitAccess
target triple = "spirv-unknown-vulkan1.0-compute"

@Out.name = private constant [4 x i8] c"Out\00"

define void @main() #0 {
  %Out = call target("spirv.VulkanBuffer", [0 x i16], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @Out.name)
  %Out.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i16], 12, 1) %Out, i32 0)
  store i16 1, ptr addrspace(11) %Out.at
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
