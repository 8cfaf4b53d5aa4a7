; A size that is zero in 32 bits or in 64 is still too large.
; IN: 62
; OUT: 0
target triple = "spirv64"

define internal void @take(i64 %count, ptr addrspace(1) %out) {
  %row = alloca i32, i64 %count
  store volatile i32 1, ptr %row
  store i32 1, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %wide = zext i32 %n to i64
  %count = shl i64 1, %wide
  store i32 0, ptr addrspace(1) %out
  call void @take(i64 %count, ptr addrspace(1) %out)
  ret void
}
