; FLAGS: --spirv-ext=+SPV_INTEL_blocking_pipes,+SPV_INTEL_arbitrary_precision_integers
; HAS: OpTypePointer Generic %u9
; HAS: OpWritePipeBlocking
target triple = "spirv64"

define void @send(target("spirv.Pipe", 1) %pipe, ptr addrspace(4) %packet) {
  call void @_Z30__spirv_WritePipeBlockingINTELIDU9_Ev8ocl_pipePKT_ii(target("spirv.Pipe", 1) %pipe, ptr addrspace(4) %packet, i32 2, i32 2)
  ret void
}

declare void @_Z30__spirv_WritePipeBlockingINTELIDU9_Ev8ocl_pipePKT_ii(target("spirv.Pipe", 1), ptr addrspace(4), i32, i32)
