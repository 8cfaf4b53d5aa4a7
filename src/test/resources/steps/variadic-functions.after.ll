target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

declare void @external(i32, ...)

define i32 @first(i32 %0, ptr %1) {
2:
  %list = alloca ptr, align 8
  store ptr %1, ptr %list, align 8
  %3 = load ptr, ptr %list, align 8
  %4 = ptrtoint ptr %3 to i64
  %5 = sub i64 0, %4
  %6 = and i64 %5, 3
  %7 = getelementptr i8, ptr %3, i64 %6
  %8 = getelementptr i8, ptr %7, i64 4
  store ptr %8, ptr %list, align 8
  %9 = load i32, ptr %7, align 4
  ret i32 %9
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
