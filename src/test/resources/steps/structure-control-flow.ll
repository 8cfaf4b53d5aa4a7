; An if-else gets a merge block, where its phi is rebuilt. A function of one block stays as it is.
target triple = "spirv-unknown-vulkan1.3-compute"

define i32 @distance(i32 %a, i32 %b) {
entry:
  %less = icmp slt i32 %a, %b
  br i1 %less, label %then, label %else

then:
  %up = sub i32 %b, %a
  br label %join

else:
  %down = sub i32 %a, %b
  br label %join

join:
  %result = phi i32 [ %up, %then ], [ %down, %else ]
  ret i32 %result
}

define i32 @straight(i32 %a) {
  ret i32 %a
}
