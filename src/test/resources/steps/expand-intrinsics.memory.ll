; A short memmove loads all of its pieces before it stores any. A kernel's memcpy is one instruction, and stays.
target triple = "spirv64"

define void @f(ptr %to, ptr %from, i64 %bytes) {
  call void @llvm.memmove.p0.p0.i64(ptr align 4 %to, ptr align 4 %from, i64 6, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 %bytes, i1 false)
  ret void
}
