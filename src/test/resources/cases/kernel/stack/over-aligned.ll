; An alloca keeps an alignment that is greater than that of the frames.
; IN: 4
; OUT: 10
target triple = "spirv64"

define internal i32 @misalignment(i32 %n) {
  %byte = alloca i8
  %page = alloca i32, align 128
  store volatile i8 1, ptr %byte
  %address = ptrtoint ptr %page to i32
  %low = and i32 %address, 127
  store volatile i32 %n, ptr %page
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret i32 %low
more:
  %less = sub i32 %n, 1
  %rest = call i32 @misalignment(i32 %less)
  %kept = load volatile i32, ptr %page
  %some = add i32 %rest, %kept
  %all = add i32 %some, %low
  ret i32 %all
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %result = call i32 @misalignment(i32 %n)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
