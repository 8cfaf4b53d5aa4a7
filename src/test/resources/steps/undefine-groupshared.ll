; clang's zero for a groupshared variable becomes undef. Other initializers stay.
target triple = "spirv-unknown-vulkan1.3-compute"

@tile = addrspace(3) global [64 x i32] zeroinitializer
@seeded = addrspace(3) global i32 7
@private = addrspace(10) global i32 0

!llvm.ident = !{!0}
!0 = !{!"clang version 22.1.0"}
