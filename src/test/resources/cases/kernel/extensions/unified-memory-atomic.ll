; Atomic instructions take unified memory only as global memory, however the input spells them.
; FLAGS: --spirv-ext=+SPV_INTEL_usm_storage_classes
; HAS: OpPtrCastToCrossWorkgroupALTERA
target triple = "spirv64"

declare spir_func i32 @__spirv_AtomicIAdd(ptr addrspace(5), i32, i32, i32)

define spir_func i32 @count(ptr addrspace(5) %counter) {
  %old = call spir_func i32 @__spirv_AtomicIAdd(ptr addrspace(5) %counter, i32 1, i32 0, i32 1)
  ret i32 %old
}
