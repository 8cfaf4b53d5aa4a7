; Functions are in the code section, function pointers need no flag, and a format may be in global memory.
; HAS: OpTypePointer CodeSectionINTEL
; HAS: OpFunctionPointerCallINTEL
; HAS: OpExtension "SPV_EXT_relaxed_printf_string_address_space"
target datalayout = "e-i64:64-n8:16:32:64-G1-P9-A0"
target triple = "spirv64-intel"

@format = addrspace(1) constant [2 x i8] c"x\00"
@generic = addrspace(1) global ptr addrspace(4) addrspacecast (ptr addrspace(9) @alias to ptr addrspace(4))
@alias = alias i24 (i1), ptr addrspace(9) @odd

declare i32 @printf(ptr addrspace(1), ...)

define i24 @odd(i1 %bit) {
  %r = zext i1 %bit to i24
  ret i24 %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %generic = load ptr addrspace(4), ptr addrspace(1) @generic
  %callee = addrspacecast ptr addrspace(4) %generic to ptr addrspace(9)
  %r = call i24 %callee(i1 true)
  store i24 %r, ptr addrspace(1) %out
  call i32 (ptr addrspace(1), ...) @printf(ptr addrspace(1) @format)
  ret void
}
