; FLAGS: --spirv-ext=+SPV_INTEL_usm_storage_classes,+SPV_INTEL_variable_length_array
; HAS: OpPtrCastToCrossWorkgroupALTERA
; HAS: OpCrossWorkgroupCastToPtrALTERA
; HAS: OpVariableLengthArrayINTEL
target triple = "spirv64"

define ptr addrspace(6) @move(ptr addrspace(5) %device, i32 %count) {
  %array = alloca i32, i32 %count
  %generic = addrspacecast ptr addrspace(5) %device to ptr addrspace(4)
  %r = addrspacecast ptr addrspace(4) %generic to ptr addrspace(6)
  ret ptr addrspace(6) %r
}
