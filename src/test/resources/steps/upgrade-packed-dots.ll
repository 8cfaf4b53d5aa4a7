; LLVM 20 passed the accumulator last. It changes places with the first factor.
target triple = "spirv-unknown-vulkan1.3-compute"

declare i32 @llvm.spv.dot4add.u8packed(i32, i32, i32)

define i32 @f(i32 %a, i32 %b, i32 %accumulator) {
  %sum = call i32 @llvm.spv.dot4add.u8packed(i32 %a, i32 %b, i32 %accumulator)
  ret i32 %sum
}

!llvm.ident = !{!0}
!0 = !{!"clang version 20.1.0"}
