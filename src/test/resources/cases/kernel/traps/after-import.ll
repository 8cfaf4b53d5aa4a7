; A panic in another module returns when it traps, so the call is not followed by leave to delete its check.
; IMPORTS: panic
; LACKS: OpUnreachable
; HAS: OpFunctionCall %bool %check
target triple = "spirv64-unknown-unknown"

declare spir_func void @panic() noreturn

define internal spir_func void @check(i32 %index) {
  %fits = icmp ult i32 %index, 4
  br i1 %fits, label %good, label %bad
bad:
  call spir_func void @panic()
  unreachable
good:
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %index.at = getelementptr i32, ptr addrspace(1) %in, i32 0
  %index = load i32, ptr addrspace(1) %index.at, align 4
  call spir_func void @check(i32 %index)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %index, ptr addrspace(1) %out0, align 4
  ret void
}
