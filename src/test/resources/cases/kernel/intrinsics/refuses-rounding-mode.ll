; REFUSES: mode.ll:6:.*'llvm.set.rounding' is not supported: SPIR-V code cannot read or change the floating-point
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  call void @llvm.set.rounding(i32 0)
  ret void
}
