; With SPV_KHR_abort each kind of trap is one instruction, and callers need no check.
; FLAGS: --spirv-ext=+SPV_KHR_abort
; HAS: OpAbortKHR %uint %uint_4294967295
; HAS: OpAbortKHR %uint %uint_12
; HAS: OpAbortKHR %v2uint %message
; HAS: OpFunctionCall %void %fail
; LACKS: OpStore
; TEXT-ONLY: LLVM 22 has no llvm.spv.abort
target triple = "spirv64-unknown-unknown"

define internal spir_func void @fail(i32 %how, <2 x i32> %message, ptr addrspace(1) %out) {
  switch i32 %how, label %plain [ i32 1, label %sanitizer
                                  i32 2, label %worded ]
plain:
  call void @llvm.trap()
  br label %after
sanitizer:
  call void @llvm.ubsantrap(i8 12)
  br label %after
worded:
  call void @llvm.spv.abort(<2 x i32> %message)
  br label %after
after:
  store i32 1, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, i32 %how, <2 x i32> %words) {
  call spir_func void @fail(i32 %how, <2 x i32> %words, ptr addrspace(1) %out)
  ret void
}
