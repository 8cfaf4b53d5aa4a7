; An expression is computed once in a block, and for a phi in the predecessor. One in an initializer stays.
target triple = "spirv64"

@table = addrspace(1) global [4 x i32] zeroinitializer
@second = addrspace(1) global ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @table, i64 4)

define ptr addrspace(1) @f(i1 %c) {
entry:
  %value = load i32, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @table, i64 4)
  store i32 %value, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @table, i64 4)
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %chosen = phi ptr addrspace(1) [ @table, %entry ], [ getelementptr (i8, ptr addrspace(1) @table, i64 8), %then ]
  ret ptr addrspace(1) %chosen
}

define { i32, i64 } @in_aggregate() {
  ret { i32, i64 } { i32 7, i64 ptrtoint (ptr addrspace(1) @table to i64) }
}
