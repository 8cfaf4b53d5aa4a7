; REFUSES: the stated linkage of a declaration must be Import
target triple = "spirv64"

declare !spirv.Decorations !0 spir_func void @helper()

define spir_kernel void @test() {
  call spir_func void @helper()
  ret void
}

!0 = !{!1}
!1 = !{i32 41, !"helper", i32 0}
