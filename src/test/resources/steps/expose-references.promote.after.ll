target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@source = internal addrspace(10) global { i32, float } { i32 1, float 2.0 }

define i32 @f(i1 %c, i32 %i) {
entry:
  %array = alloca [4 x i32], align 4
  %0 = load i32, ptr addrspace(10) @source, align 4
  br i1 %c, label %then, label %join

then:
  br label %join

join:
  %1 = phi i32 [ %0, %entry ], [ 5, %then ]
  %element = getelementptr i32, ptr %array, i32 %i
  store i32 %1, ptr %element, align 4
  ret i32 %1
}
