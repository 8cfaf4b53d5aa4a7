; REFUSES: :5:.*llvm.masked.store needs a vector, and a mask of the same length
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out) {
  call void @llvm.masked.store(<4 x i32> zeroinitializer, ptr addrspace(1) %out, <2 x i1> splat (i1 true))
  ret void
}
