target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

declare void @external(i32, ...)

define i32 @first(i32 %count, ptr %0) {
1:
  %list = alloca ptr, align 8
  store ptr %0, ptr %list, align 8
  %2 = load ptr, ptr %list, align 8
  %3 = ptrtoint ptr %2 to i64
  %4 = sub i64 0, %3
  %5 = and i64 %4, 3
  %6 = getelementptr i8, ptr %2, i64 %5
  %7 = getelementptr i8, ptr %6, i64 4
  store ptr %7, ptr %list, align 8
  %8 = load i32, ptr %6, align 4
  ret i32 %8
}

define i32 @caller(i32 %a, double %b) {
0:
  %1 = alloca { i32, double }, align 8
  call void (i32, ...) @external(i32 1, i32 %a)
  store i32 %a, ptr %1, align 4
  %2 = getelementptr i8, ptr %1, i64 8
  store double %b, ptr %2, align 8
  %3 = call i32 @first(i32 2, ptr %1)
  ret i32 %3
}
