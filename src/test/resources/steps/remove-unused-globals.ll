; @dead goes, and so does the variable that only it uses. What the kernel reaches and what is exported stay.
target triple = "spirv64"

@exported = addrspace(1) global i32 0
@reached = internal addrspace(1) global i32 0
@unreached = internal addrspace(1) global i32 0

define internal void @dead() {
  store i32 1, ptr addrspace(1) @unreached
  ret void
}

define internal spir_kernel void @kernel() {
  store i32 1, ptr addrspace(1) @reached
  ret void
}
