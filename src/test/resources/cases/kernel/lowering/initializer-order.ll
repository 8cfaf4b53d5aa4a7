; A variable comes after those that its initializer points to.
; HAS: OpSpecConstantOp \S+ PtrAccessChain
; IN: 0
; OUT: 7
target triple = "spirv64-unknown-unknown"

@third = internal addrspace(2) constant ptr addrspace(2) getelementptr ([3 x i32], ptr addrspace(2) @table, i64 0, i64 2)
@table = internal addrspace(2) constant [3 x i32] [i32 5, i32 6, i32 7]

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %p = load ptr addrspace(2), ptr addrspace(2) @third, align 8
  %x = load i32, ptr addrspace(2) %p, align 4
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %x, ptr addrspace(1) %out0, align 4
  ret void
}
