target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

define i32 @choose(i1 %c) {
0:
  %a = alloca i32, align 4
  %b = alloca i32, align 4
  %1 = select i1 %c, i32 1, i32 2
  switch i32 %1, label %2 [
    i32 2, label %3
  ]

2:
  store i32 7, ptr %a, align 1
  br label %4

3:
  store i32 7, ptr %b, align 1
  br label %4

4:
  %5 = load i32, ptr %a, align 1
  ret i32 %5
}
