; The callee depends on the work-item and returns a structure, so a driver that vectorizes must join diverging results.
; IN: 1 20
; OUT: 42
target triple = "spirv64"

@table = internal addrspace(1) constant [2 x ptr] [ptr @first, ptr @second]

declare i64 @_Z13get_global_idj(i32)

define internal { i32, i32 } @first(i32 %x) {
  %p = insertvalue { i32, i32 } poison, i32 %x, 0
  %pair = insertvalue { i32, i32 } %p, i32 7, 1
  ret { i32, i32 } %pair
}

define internal { i32, i32 } @second(i32 %x) {
  %double = shl i32 %x, 1
  %half = insertvalue { i32, i32 } poison, i32 %double, 0
  %pair = insertvalue { i32, i32 } %half, i32 2, 1
  ret { i32, i32 } %pair
}

define internal i32 @run(i32 %a, i32 %b) {
  %place = getelementptr ptr, ptr addrspace(1) @table, i32 %a
  %f = load ptr, ptr addrspace(1) %place
  %pair = call { i32, i32 } %f(i32 %b)
  %x = extractvalue { i32, i32 } %pair, 0
  %y = extractvalue { i32, i32 } %pair, 1
  %r = add i32 %x, %y
  ret i32 %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i64 @_Z13get_global_idj(i32 0)
  %first = getelementptr i32, ptr addrspace(1) %in, i64 %id
  %a = load i32, ptr addrspace(1) %first
  %second = getelementptr i32, ptr addrspace(1) %first, i32 1
  %b = load i32, ptr addrspace(1) %second
  %result = call i32 @run(i32 %a, i32 %b)
  %place = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 %result, ptr addrspace(1) %place
  ret void
}
