; %node is still in use in the next iteration, so a freeze makes it allocate at run time. One variable can serve %temporary.
; FLAGS: --spirv-ext=+SPV_INTEL_variable_length_array
target triple = "spirv64"

define void @f(i1 %more) {
entry:
  br label %loop
loop:
  %previous = phi ptr [ null, %entry ], [ %node, %loop ]
  %node = alloca ptr
  store ptr %previous, ptr %node
  %temporary = alloca i32
  store i32 0, ptr %temporary
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
