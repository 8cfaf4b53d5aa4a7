; REFUSES: :7:.*llvm.structured.gep needs constant flags
target triple = "spirv-unknown-vulkan1.3-library"

@g = internal addrspace(10) global i32 0

define void @f(ptr %p) {
  %q = call ptr (ptr, ...) @llvm.structured.gep.p0(ptr elementtype([4 x i32]) %p, <1 x i32> bitcast (i32 ptrtoint (ptr addrspace(10) @g to i32) to <1 x i32>), i32 1)
  ret void
}
