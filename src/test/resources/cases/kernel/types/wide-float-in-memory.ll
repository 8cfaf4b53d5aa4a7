; Memory may hold an fp128, so long as no value has that type.
; OUT: 0x3fff0000 9
target triple = "spirv64-unknown-unknown"

@record = internal addrspace(2) constant { i8, fp128, i32 } { i8 1, fp128 0xL00000000000000003FFF000000000000, i32 9 }

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %top.at = getelementptr i32, ptr addrspace(2) @record, i64 7
  %top = load i32, ptr addrspace(2) %top.at
  store i32 %top, ptr addrspace(1) %out
  %last.at = getelementptr { i8, fp128, i32 }, ptr addrspace(2) @record, i64 0, i32 2
  %last = load i32, ptr addrspace(2) %last.at
  %next = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %last, ptr addrspace(1) %next
  ret void
}
