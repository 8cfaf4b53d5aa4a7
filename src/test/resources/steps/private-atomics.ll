; An atomic on a generic pointer becomes plain code if the memory is private, and stays if the memory is global.
target triple = "spirv64"

define spir_kernel void @k(ptr addrspace(1) %buffer) {
  %variable = alloca i32
  %private = addrspacecast ptr %variable to ptr addrspace(4)
  %global = addrspacecast ptr addrspace(1) %buffer to ptr addrspace(4)
  %plain = atomicrmw add ptr addrspace(4) %private, i32 1 monotonic
  %atomic = atomicrmw add ptr addrspace(4) %global, i32 %plain monotonic
  ret void
}
