; SPIR-V 1.0 needs a condition for each lane of a select, and compares pointers as integers.
; VALIDATE: spv1.0
; IN: 1 2 3
; OUT: 2 3
target triple = "spirv64v1.0-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %v = load <2 x i32>, ptr addrspace(1) %v.at, align 4
  %apart = icmp ne ptr addrspace(1) %in, %out
  %r = select i1 %apart, <2 x i32> %v, <2 x i32> zeroinitializer
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <2 x i32> %r, ptr addrspace(1) %out0, align 4
  ret void
}
