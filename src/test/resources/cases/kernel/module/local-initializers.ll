; Local memory starts with its initializer, also where only a callee names it.
; IN: 1
; OUT: 0x60005 0x0 0x0
target triple = "spirv64"

@table = addrspace(3) global [3 x i16] [i16 4, i16 5, i16 6]
@zeros = internal addrspace(3) global [40 x i64] zeroinitializer, align 8

define internal i64 @read(i32 %i) {
  %p = getelementptr [2 x i64], ptr addrspace(3) getelementptr (i64, ptr addrspace(3) @zeros, i64 37), i32 %i
  %v = load volatile i64, ptr addrspace(3) %p
  ret i64 %v
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %in0 = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x0 = load i32, ptr addrspace(1) %in0
  %p = getelementptr i16, ptr addrspace(3) @table, i32 %x0
  %v = load <2 x i16>, ptr addrspace(3) %p, align 2
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <2 x i16> %v, ptr addrspace(1) %out0, align 4
  %w = call i64 @read(i32 %x0)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i64 %w, ptr addrspace(1) %out1, align 4
  ret void
}
