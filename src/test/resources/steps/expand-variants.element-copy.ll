; An element-wise atomic copy becomes a loop with one atomic load and one atomic store for each element.
target triple = "spirv64"

declare void @llvm.memcpy.element.unordered.atomic.p1.p1.i64(ptr addrspace(1), ptr addrspace(1), i64, i32)

define void @f(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 %bytes) {
  call void @llvm.memcpy.element.unordered.atomic.p1.p1.i64(ptr addrspace(1) align 4 %to, ptr addrspace(1) align 4 %from, i64 %bytes, i32 4)
  ret void
}
