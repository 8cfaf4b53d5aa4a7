; A trap stops a caller that reached it through a pointer.
; FLAGS: --spirv-ext=+SPV_INTEL_function_pointers
; IN: 0 1
; OUT: 5 0xdeadbeef
target triple = "spirv64-unknown-unknown"

define internal spir_func i32 @harmless(i32 %x) {
  ret i32 %x
}

define internal spir_func i32 @fatal(i32 %x) {
  call void @llvm.trap()
  unreachable
}

define internal spir_func i32 @dispatch(i32 %which) noinline {
  %first = icmp eq i32 %which, 0
  %callee = select i1 %first, ptr @harmless, ptr @fatal
  %result = call spir_func i32 %callee(i32 5)
  ret i32 %result
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a.at = getelementptr i32, ptr addrspace(1) %in, i32 0
  %a = load i32, ptr addrspace(1) %a.at, align 4
  %b.at = getelementptr i32, ptr addrspace(1) %in, i32 1
  %b = load i32, ptr addrspace(1) %b.at, align 4
  %x = call spir_func i32 @dispatch(i32 %a)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %x, ptr addrspace(1) %out0, align 4
  %y = call spir_func i32 @dispatch(i32 %b)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %y, ptr addrspace(1) %out1, align 4
  ret void
}
