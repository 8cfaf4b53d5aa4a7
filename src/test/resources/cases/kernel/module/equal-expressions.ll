; Text repeats an expression that bitcode shares, and both give the same module.
; IN: 7
; OUT: 0x2 0x7
target triple = "spirv64"

@pair = internal addrspace(1) global [2 x i32] [i32 1, i32 2]

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %in0 = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x0 = load i32, ptr addrspace(1) %in0
  %old = load i32, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @pair, i64 4)
  store i32 %x0, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @pair, i64 4)
  %new = load i32, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @pair, i64 4)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %old, ptr addrspace(1) %out0, align 4
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %new, ptr addrspace(1) %out1, align 4
  ret void
}
