; An index of any width is signed in a GEP, and a count of any width is unsigned in an alloca.
; IN: 7 11 12 13 14
; OUT: 12 12 12 5
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %slots = alloca i32, i3 -2
  %seven = load i32, ptr addrspace(1) %in
  %middle = getelementptr i32, ptr addrspace(1) %in, i64 3
  %bit = trunc i32 %seven to i1
  %narrow = trunc i32 %seven to i3
  %wide = sext i3 %narrow to i128
  %a.at = getelementptr i32, ptr addrspace(1) %middle, i1 %bit
  %b.at = getelementptr i32, ptr addrspace(1) %middle, i3 %narrow
  %c.at = getelementptr i32, ptr addrspace(1) %middle, i128 %wide
  %a = load i32, ptr addrspace(1) %a.at
  %b = load i32, ptr addrspace(1) %b.at
  %c = load i32, ptr addrspace(1) %c.at
  %sixth = getelementptr i32, ptr %slots, i4 5
  store i32 5, ptr %sixth
  %d = load i32, ptr %sixth
  %v0 = insertelement <4 x i32> poison, i32 %a, i1 false
  %v1 = insertelement <4 x i32> %v0, i32 %b, i1 %bit
  %v2 = insertelement <4 x i32> %v1, i32 %c, i2 -2
  %v3 = insertelement <4 x i32> %v2, i32 %d, i128 3
  store <4 x i32> %v3, ptr addrspace(1) %out, align 4
  ret void
}
