target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define void @f(ptr %p, { i32, i1 } %pair) {
0:
  %1 = extractvalue { i32, i1 } %pair, 0
  store i32 %1, ptr %p, align 4
  %2 = extractvalue { i32, i1 } %pair, 1
  %3 = zext i1 %2 to i8
  %4 = getelementptr i8, ptr %p, i64 4
  store i8 %3, ptr %4, align 4
  ret void
}
