; An annotation of a local variable is a decoration, and its strings are not emitted.
; HAS: UserSemantic "hot"
; LACKS: OpTypeArray
target triple = "spirv64-unknown-unknown"

@note = private addrspace(1) constant [4 x i8] c"hot\00", section "llvm.metadata"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %slot = alloca i32
  call void @llvm.var.annotation(ptr %slot, ptr addrspace(1) @note, ptr addrspace(1) @note, i32 1, ptr addrspace(1) null)
  ret void
}
