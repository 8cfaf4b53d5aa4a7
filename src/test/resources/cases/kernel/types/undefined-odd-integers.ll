; Whatever an undefined i3 turns out to be, it is below 8.
; IN: 0xff
; OUT: 0 0 0
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %frozen = freeze i3 poison
  %pair = freeze { i3, i32 } undef
  %member = extractvalue { i3, i32 } %pair, 0
  %byte = load i8, ptr addrspace(1) %in
  %amount = trunc i8 %byte to i3
  %overshifted = shl i3 1, %amount
  %settled = freeze i3 %overshifted
  %v0 = insertelement <3 x i3> poison, i3 %frozen, i32 0
  %v1 = insertelement <3 x i3> %v0, i3 %member, i32 1
  %v2 = insertelement <3 x i3> %v1, i3 %settled, i32 2
  %words = zext <3 x i3> %v2 to <3 x i32>
  %high = lshr <3 x i32> %words, splat (i32 3)
  store <3 x i32> %high, ptr addrspace(1) %out, align 4
  ret void
}
