target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i32 @gcd(i32 %a, i32 %b) {
0:
  %1 = call i32 @gcd.cycle(i32 %a, i32 %b)
  ret i32 %1
}

define internal i32 @gcd.cycle(i32 %0, i32 %1) {
2:
  br label %3

3:
  %4 = phi i32 [ 1, %2 ], [ 0, %leaf ], [ 1, %more ]
  %5 = phi i32 [ %0, %2 ], [ %5, %leaf ], [ %6, %more ]
  %6 = phi i32 [ %1, %2 ], [ undef, %leaf ], [ %rest, %more ]
  switch i32 %4, label %8 [
    i32 1, label %7
  ]

7:
  %done = icmp eq i32 %6, 0
  br i1 %done, label %leaf, label %more

leaf:
  br label %3

more:
  %rest = urem i32 %5, %6
  br label %3

8:
  ret i32 %5
}
