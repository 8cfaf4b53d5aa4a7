; Two views of binding 0 become Aliased (20). The buffer with a volatile access becomes Coherent (23).
; The plain buffer keeps only its DescriptorSet (34) and Binding (33).
target triple = "spirv-unknown-vulkan1.3-compute"

@ints = external addrspace(11) global <{ i32 }>, !spirv.Decorations !0
@floats = external addrspace(11) global <{ float }>, !spirv.Decorations !0
@flag = external addrspace(11) global <{ i32 }>, !spirv.Decorations !1
@plain = external addrspace(11) global <{ i32 }>, !spirv.Decorations !2

define void @signal() {
  %field = getelementptr <{ i32 }>, ptr addrspace(11) @flag, i32 0, i32 0
  store volatile i32 1, ptr addrspace(11) %field
  ret void
}

!0 = !{!3, !{i32 33, i32 0}}
!1 = !{!3, !{i32 33, i32 1}}
!2 = !{!3, !{i32 33, i32 2}}
!3 = !{i32 34, i32 0}
