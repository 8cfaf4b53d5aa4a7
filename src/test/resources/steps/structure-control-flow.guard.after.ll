target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

declare void @work(i32)

define void @skip(i1 %p, i1 %q) {
a: ; selection, merge %4
  %next = alloca i32, align 4
  br i1 %p, label %b, label %3

b: ; selection, merge %2
  call void @work(i32 1)
  br i1 %q, label %0, label %1

0:
  store i32 2, ptr %next, align 4
  br label %2

1:
  store i32 3, ptr %next, align 4
  br label %2

2:
  br label %4

3:
  store i32 2, ptr %next, align 4
  br label %4

4: ; selection, merge %d
  %5 = load i32, ptr %next, align 4
  %6 = icmp eq i32 %5, 2
  br i1 %6, label %c, label %d

c:
  call void @work(i32 2)
  store i32 3, ptr %next, align 4
  br label %d

d:
  ret void
}
