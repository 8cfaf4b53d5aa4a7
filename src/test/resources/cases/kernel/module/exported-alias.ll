; An exported alias of a function, or of a kernel, is a function of that name.
; HAS: LinkageAttributes "double" Export
; HAS: OpEntryPoint Kernel \S+ "other"
; IN: 4
; OUT: 8
target triple = "spirv64-unknown-unknown"

@double = alias i32 (i32), ptr @twice
@again = internal alias i32 (i32), ptr @double
@other = alias void (ptr addrspace(1), ptr addrspace(1)), ptr @test

define internal spir_func i32 @twice(i32 %n) {
  %r = add i32 %n, %n
  ret i32 %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %r = call spir_func i32 @again(i32 %n)
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}
