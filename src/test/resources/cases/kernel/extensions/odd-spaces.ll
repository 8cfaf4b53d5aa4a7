; A constant is read through generic pointers, and a variable is declared in the generic space.
; IN: 2
; OUT: 30 20 9
target triple = "spirv64"

@table = internal addrspace(2) constant [3 x i32] [i32 10, i32 20, i32 30]
@second = internal addrspace(1) global ptr addrspace(4) addrspacecast (ptr addrspace(2) getelementptr (i32, ptr addrspace(2) @table, i64 1) to ptr addrspace(4))
@generic = internal addrspace(4) global i32 9

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %index = load i32, ptr addrspace(1) %in
  %element = getelementptr i32, ptr addrspace(2) @table, i32 %index
  %cast = addrspacecast ptr addrspace(2) %element to ptr addrspace(4)
  %a = load i32, ptr addrspace(4) %cast
  %stored = load ptr addrspace(4), ptr addrspace(1) @second
  %b = load i32, ptr addrspace(4) %stored
  %c = load i32, ptr addrspace(4) @generic
  store i32 %a, ptr addrspace(1) %out
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %b, ptr addrspace(1) %out1
  %out2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %c, ptr addrspace(1) %out2
  ret void
}
