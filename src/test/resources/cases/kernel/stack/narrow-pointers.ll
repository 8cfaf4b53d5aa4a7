; Offsets in the stack have 32 bits.
; LACKS: Int64
target triple = "spirv32"

define internal i32 @sum(i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret i32 0
more:
  %less = sub i32 %n, 1
  %rest = call i32 @sum(i32 %less)
  %all = add i32 %rest, %n
  ret i32 %all
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %result = call i32 @sum(i32 %n)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
