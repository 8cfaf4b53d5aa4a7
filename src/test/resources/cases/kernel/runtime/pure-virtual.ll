; A function that ends the program traps also where only its address is in a table.
; FLAGS: --spirv-ext=+SPV_INTEL_function_pointers
; IN: 0
; OUT: 7
target triple = "spirv64"

@table = internal addrspace(1) constant [2 x ptr] [ptr @nothing, ptr @__cxa_pure_virtual]

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %index = load i32, ptr addrspace(1) %in
  %slot = getelementptr ptr, ptr addrspace(1) @table, i32 %index
  %function = load ptr, ptr addrspace(1) %slot
  call void %function()
  store i32 7, ptr addrspace(1) %out
  ret void
}

define internal void @nothing() {
  ret void
}

declare void @__cxa_pure_virtual()
