; Under Vulkan a rotation takes its second row, and a packed dot product without its instruction is a sum.
target triple = "spirv-unknown-vulkan1.1-library"

declare i32 @_Z6rotatejj(i32, i32)

define i32 @f(i32 %x, i32 %y) {
  %turned = call i32 @_Z6rotatejj(i32 %x, i32 %y)
  %sum = call i32 @llvm.spv.wave.reduce.sum(i32 %turned)
  %dot = call i32 @llvm.spv.dot4add.u8packed(i32 %sum, i32 %x, i32 %y)
  ret i32 %dot
}
