target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

define i32 @distance(i32 %a, i32 %b) {
entry: ; selection, merge %join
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
0:
  ret i32 %a
}
