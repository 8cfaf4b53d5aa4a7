; Parameters in address space 0 arrive as global pointers. Used in place, they need no generic pointer.
; LACKS: OpTypePointer (Function|Generic)
; IN: 5 6
; OUT: 6
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr %out, ptr %in) {
  %second = getelementptr i32, ptr %in, i32 1
  %x = load i32, ptr %second, align 4
  store i32 %x, ptr %out, align 4
  ret void
}
