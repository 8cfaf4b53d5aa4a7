; An export keeps the atomic on its private parameter. The module's own call takes a copy with plain code.
; HAS: %bump = OpFunction[^\n]*\n.*\n.*\n.*\n.*OpAtomicIAdd
; LACKS: OpFunctionCall \S+ %bump\s
; LACKS: (?s)OpAtomicIAdd.*OpAtomicIAdd
; IN: 5
; OUT: 5 7
target triple = "spirv64-unknown-unknown"

define spir_func i32 @bump(ptr %counter) {
  %old = atomicrmw add ptr %counter, i32 2 monotonic, align 4
  ret i32 %old
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i32 0
  %x = load i32, ptr addrspace(1) %x.at, align 4
  %variable = alloca i32
  store i32 %x, ptr %variable
  %old = call spir_func i32 @bump(ptr %variable)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %old, ptr addrspace(1) %out0, align 4
  %new = load i32, ptr %variable
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %new, ptr addrspace(1) %out1, align 4
  ret void
}
