; One closure holds a pointer and the other a number from the host. Each is handed to a call that may reach either body.
; IN: 3 40
; OUT: 43
target triple = "spirv64"

define internal i32 @by.reference(ptr %closure) {
  %place = load ptr, ptr %closure
  %x = load i32, ptr %place
  ret i32 %x
}

define internal i32 @by.value(ptr %closure) {
  %x = load i32, ptr %closure
  ret i32 %x
}

define internal i32 @invoke(ptr %f, ptr %closure) {
  %r = call i32 %f(ptr %closure)
  ret i32 %r
}

define internal i32 @run(i32 %a, i32 %b) {
  %captured = alloca i32
  %first = alloca { ptr }
  %second = alloca { i32, i32 }, align 8
  store volatile i32 %a, ptr %captured
  store volatile ptr %captured, ptr %first
  store volatile i32 %b, ptr %second
  %x = call i32 @invoke(ptr @by.reference, ptr %first)
  %y = call i32 @invoke(ptr @by.value, ptr %second)
  %r = add i32 %x, %y
  ret i32 %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = load i32, ptr addrspace(1) %in
  %second = getelementptr i32, ptr addrspace(1) %in, i32 1
  %b = load i32, ptr addrspace(1) %second
  %result = call i32 @run(i32 %a, i32 %b)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
