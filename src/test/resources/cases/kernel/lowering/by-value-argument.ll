; A callee changes its own copy of a byval argument.
; HAS: FuncParamAttr ByVal
; IN: 5
; OUT: 6 5
target triple = "spirv64-unknown-unknown"

%pair = type { i32, i32 }

define internal spir_func i32 @bump(ptr byval(%pair) align 4 %p) noinline {
  %x = load i32, ptr %p, align 4
  %y = add i32 %x, 1
  store volatile i32 %y, ptr %p, align 4
  ret i32 %y
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x = load i32, ptr addrspace(1) %x.at, align 4
  %pair = alloca %pair, align 4
  store i32 %x, ptr %pair, align 4
  %y = call spir_func i32 @bump(ptr byval(%pair) align 4 %pair)
  %kept = load i32, ptr %pair, align 4
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %y, ptr addrspace(1) %out0, align 4
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %kept, ptr addrspace(1) %out1, align 4
  ret void
}
