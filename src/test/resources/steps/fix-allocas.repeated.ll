; The next round can still reach this round's memory, so the count must not stay a constant.
target triple = "spirv64"

define void @f(ptr %list) {
entry:
  br label %loop
loop:
  %node = alloca i32
  store ptr %node, ptr %list
  br label %loop
}
