; With llvm-spirv's flag, imported intrinsics keep their names.
; FLAGS: --spirv-allow-unknown-intrinsics
; IMPORTS: llvm.genx.lane.id llvm.other.id
target triple = "spirv64-unknown-unknown"

declare i32 @llvm.genx.lane.id()
declare i32 @llvm.other.id()

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = call i32 @llvm.genx.lane.id()
  %y = call i32 @llvm.other.id()
  ret void
}
