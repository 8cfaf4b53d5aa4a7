; A sum of two widened words may pass 32 bits, so its comparison stays wide.
; IN: 0xffffffff 2
; OUT: 1
target triple = "spirv64-unknown-vulkan1.3"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = load i32, ptr addrspace(1) %in
  %in1 = getelementptr i32, ptr addrspace(1) %in, i64 1
  %b = load i32, ptr addrspace(1) %in1
  %x = zext i32 %a to i64
  %y = zext i32 %b to i64
  %sum = add nuw nsw i64 %x, %y
  %greater = icmp ugt i64 %sum, %y
  %result = zext i1 %greater to i32
  store i32 %result, ptr addrspace(1) %out
  ret void
}
