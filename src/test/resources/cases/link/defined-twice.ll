; Two strong definitions of one name are refused, and the message names the other file.
; REFUSES: (?s)(?=.*twice)(?=.*defined-twice\.part)
; LINK: defined-twice.part
target triple = "spirv64-unknown-unknown"

define spir_func i32 @twice() {
  ret i32 1
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in
  %a = call spir_func i32 @twice()
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %a, ptr addrspace(1) %out0
  ret void
}
