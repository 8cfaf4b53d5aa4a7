target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

declare i32 @use(target("spirv.Sampler"))

define i32 @f(i1 %c, target("spirv.Sampler") %nearest, target("spirv.Sampler") %linear) {
0:
  %1 = select i1 %c, i32 0, i32 1
  switch i32 %1, label %2 [
    i32 1, label %4
  ]

2:
  %3 = call i32 @use(target("spirv.Sampler") %nearest)
  br label %6

4:
  %5 = call i32 @use(target("spirv.Sampler") %linear)
  br label %6

6:
  %7 = phi i32 [ %3, %2 ], [ %5, %4 ]
  ret i32 %7
}
