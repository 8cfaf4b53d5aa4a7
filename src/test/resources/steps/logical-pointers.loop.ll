; A pointer that walks through one array becomes a counter of elements, and needs no tag.
target triple = "spirv-unknown-vulkan1.3-compute"

@values = internal addrspace(3) global [16 x i32] poison

define void @clear() {
entry:
  %end = getelementptr i32, ptr addrspace(3) @values, i32 16
  br label %loop

loop:
  %cursor = phi ptr addrspace(3) [ @values, %entry ], [ %following, %loop ]
  store i32 0, ptr addrspace(3) %cursor
  %following = getelementptr i32, ptr addrspace(3) %cursor, i32 1
  %done = icmp eq ptr addrspace(3) %following, %end
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
