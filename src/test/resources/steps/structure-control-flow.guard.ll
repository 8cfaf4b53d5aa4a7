; The edge from %b to %d must pass %c, so %c runs under a guard that tests the variable %next.
target triple = "spirv-unknown-vulkan1.3-compute"

declare void @work(i32)

define void @skip(i1 %p, i1 %q) {
a:
  br i1 %p, label %b, label %c

b:
  call void @work(i32 1)
  br i1 %q, label %c, label %d

c:
  call void @work(i32 2)
  br label %d

d:
  ret void
}
