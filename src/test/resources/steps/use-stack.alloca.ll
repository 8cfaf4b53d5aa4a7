target triple = "spirv64"

define internal void @take(i32 %n) {
  %row = alloca float, i32 %n
  store float 1.0, ptr %row
  ret void
}

define spir_kernel void @test(i32 %n) {
  call void @take(i32 %n)
  ret void
}
