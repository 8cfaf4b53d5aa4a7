; With llc's flag, imported intrinsics are renamed, except ESIMD's.
; FLAGS: --spv-allow-unknown-intrinsics
; IMPORTS: llvm.genx.lane.id spirv.llvm_other_id
target triple = "spirv64-unknown-unknown"

declare i32 @llvm.genx.lane.id()
declare i32 @llvm.other.id()

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = call i32 @llvm.genx.lane.id()
  %y = call i32 @llvm.other.id()
  ret void
}
