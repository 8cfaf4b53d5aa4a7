; A cycle with two entries becomes one loop, whose header switches to the entry that was meant.
target triple = "spirv-unknown-vulkan1.3-compute"

declare i1 @again(i32)

define void @tangle(i1 %p) {
entry:
  br i1 %p, label %left, label %right

left:
  %more = call i1 @again(i32 1)
  br i1 %more, label %right, label %exit

right:
  %ignored = call i1 @again(i32 2)
  br label %left

exit:
  ret void
}
