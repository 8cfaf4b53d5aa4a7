target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@table = addrspace(1) global [4 x i32] zeroinitializer
@second = addrspace(1) global ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @table, i64 4)

define ptr addrspace(1) @f(i1 %c) {
entry:
  %0 = getelementptr i8, ptr addrspace(1) @table, i64 4
  %value = load i32, ptr addrspace(1) %0, align 4
  store i32 %value, ptr addrspace(1) %0, align 4
  br i1 %c, label %then, label %join

then:
  %1 = getelementptr i8, ptr addrspace(1) @table, i64 8
  br label %join

join:
  %chosen = phi ptr addrspace(1) [ @table, %entry ], [ %1, %then ]
  ret ptr addrspace(1) %chosen
}

define { i32, i64 } @in_aggregate() {
0:
  %1 = ptrtoint ptr addrspace(1) @table to i64
  %2 = insertvalue { i32, i64 } { i32 7, i64 poison }, i64 %1, 1
  ret { i32, i64 } %2
}
