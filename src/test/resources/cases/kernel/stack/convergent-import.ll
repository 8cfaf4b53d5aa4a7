; An import that is convergent may hold a subgroup operation.
; REFUSES: this call of @unknown .* link its definition
target triple = "spirv64"

define internal void @sweep(ptr addrspace(1) %out, i32 %n) convergent {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret void
more:
  call void @unknown()
  %less = sub i32 %n, 1
  call void @sweep(ptr addrspace(1) %out, i32 %less)
  store i32 %n, ptr addrspace(1) %out
  ret void
}

declare void @unknown() convergent

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  call void @sweep(ptr addrspace(1) %out, i32 %n)
  ret void
}
