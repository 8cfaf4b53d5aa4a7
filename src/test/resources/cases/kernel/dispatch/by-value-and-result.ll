; The target gets a copy of a byval argument, and writes its result through sret.
; IN: 0 5
; OUT: 605
target triple = "spirv64"

define internal void @change(ptr sret({ i32 }) %result, ptr byval({ i32 }) %own) {
  %x = load i32, ptr %own
  %y = add i32 %x, 1
  store i32 %y, ptr %own
  %z = load i32, ptr %own
  store i32 %z, ptr %result
  ret void
}

define internal void @clear(ptr sret({ i32 }) %result, ptr byval({ i32 }) %own) {
  store i32 0, ptr %result
  ret void
}

define internal i32 @run(i32 %a, i32 %b) {
  %argument = alloca { i32 }
  %result = alloca { i32 }
  store i32 %b, ptr %argument
  %is.zero = icmp eq i32 %a, 0
  %f = select i1 %is.zero, ptr @change, ptr @clear
  call void %f(ptr sret({ i32 }) %result, ptr byval({ i32 }) %argument)
  %kept = load i32, ptr %argument
  %new = load i32, ptr %result
  %hundreds = mul i32 %new, 100
  %r = add i32 %hundreds, %kept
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
