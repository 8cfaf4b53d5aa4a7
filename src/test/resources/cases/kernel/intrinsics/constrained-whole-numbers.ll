; -2.5 in each rounding mode.
; IN: 0xc0200000
; OUT: 0xc0000000 0xc0400000 0xc0000000 0xc0400000 0xfffffffd 0xc0000000
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load float, ptr addrspace(1) %in
  %r0 = call float @llvm.experimental.constrained.rint(float %x, metadata !"round.upward", metadata !"fpexcept.ignore")
  %p0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store float %r0, ptr addrspace(1) %p0
  %r1 = call float @llvm.experimental.constrained.nearbyint(float %x, metadata !"round.downward", metadata !"fpexcept.ignore")
  %p1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store float %r1, ptr addrspace(1) %p1
  %r2 = call float @llvm.experimental.constrained.rint(float %x, metadata !"round.towardzero", metadata !"fpexcept.ignore")
  %p2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store float %r2, ptr addrspace(1) %p2
  %r3 = call float @llvm.experimental.constrained.rint(float %x, metadata !"round.tonearestaway", metadata !"fpexcept.ignore")
  %p3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store float %r3, ptr addrspace(1) %p3
  %r4 = call i32 @llvm.experimental.constrained.lrint(float %x, metadata !"round.downward", metadata !"fpexcept.ignore")
  %p4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %r4, ptr addrspace(1) %p4
  %r5 = call float @llvm.experimental.constrained.rint(float %x, metadata !"round.dynamic", metadata !"fpexcept.ignore")
  %p5 = getelementptr i32, ptr addrspace(1) %out, i64 5
  store float %r5, ptr addrspace(1) %p5
  ret void
}
