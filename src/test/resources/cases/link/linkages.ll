; A strong definition wins over a weak one, and internal names of two files stay apart.
; IN: 5
; OUT: 505 7 46
; LINK: linkages.part
target triple = "spirv64-unknown-unknown"

@scale = internal addrspace(1) constant i32 2
@shared = external addrspace(1) global i32

define weak spir_func i32 @hook(i32 %x) {
  ret i32 0
}

declare spir_func i32 @other(i32)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in
  %a = call spir_func i32 @hook(i32 %x)
  %s = load i32, ptr addrspace(1) @scale
  %b = add i32 %x, %s
  %o = call spir_func i32 @other(i32 %x)
  %g = load i32, ptr addrspace(1) @shared
  %c = add i32 %o, %g
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %a, ptr addrspace(1) %out0
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %b, ptr addrspace(1) %out1
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %c, ptr addrspace(1) %out2
  ret void
}
