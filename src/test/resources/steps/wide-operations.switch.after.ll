target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i32 @f(i128 %x) {
entry:
  %0 = icmp eq i128 %x, 5
  %1 = select i1 %0, i32 1, i32 0
  %2 = icmp eq i128 %x, 18446744073709551616
  %3 = select i1 %2, i32 2, i32 %1
  switch i32 %3, label %other [
    i32 1, label %small
    i32 2, label %large
  ]

small:
  ret i32 1

large:
  ret i32 2

other:
  ret i32 0
}
