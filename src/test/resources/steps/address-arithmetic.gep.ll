; A getelementptr over an illegal type becomes a step for each variable index and one in bytes. A legal one stays.
target triple = "spirv64"

define ptr @f(ptr %p, i64 %i) {
  %odd = getelementptr { i1, [4 x i24] }, ptr %p, i64 0, i32 1, i64 %i
  %legal = getelementptr [4 x i32], ptr %odd, i64 0, i64 %i
  ret ptr %legal
}
