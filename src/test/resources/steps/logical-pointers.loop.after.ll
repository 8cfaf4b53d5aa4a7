target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@values = internal addrspace(3) global [16 x i32] undef

define void @clear() {
entry:
  br label %loop

loop:
  %0 = phi i32 [ 0, %entry ], [ %5, %loop ]
  %1 = getelementptr [16 x i32], ptr addrspace(3) @values, i32 0, i32 %0
  store i32 0, ptr addrspace(3) %1, align 1
  %2 = mul i32 %0, 4
  %3 = add i32 %2, 4
  %4 = icmp eq i32 %3, 64
  %5 = add i32 %0, 1
  br i1 %4, label %exit, label %loop

exit:
  ret void
}
