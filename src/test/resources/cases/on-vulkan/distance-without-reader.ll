; Variables have no common address space, so only a distance that llvm.load.relative reads can be replaced.
; REFUSES: :6:.*'@distance' holds the distance to another variable
target triple = "spirv64-unknown-vulkan1.3"

@far = internal constant i32 77
@distance = internal constant i32 trunc (i64 sub (i64 ptrtoint (ptr @far to i64), i64 ptrtoint (ptr @distance to i64)) to i32)

define spir_kernel void @test(ptr addrspace(1) %out) {
  %bytes = load i32, ptr @distance
  store i32 %bytes, ptr addrspace(1) %out
  ret void
}
