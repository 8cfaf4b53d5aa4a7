target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.1-library"

declare i32 @_Z6rotatejj(i32, i32)

define i32 @f(i32 %x, i32 %y) {
0:
  %1 = call i32 @llvm.fshl(i32 %x, i32 %x, i32 %y)
  %2 = call i32 @__spirv_GroupNonUniformIAdd_R0(i32 3, i32 0, i32 %1)
  %3 = call <4 x i32> @__spirv_CompositeConstruct_R0(i32 %x, i32 %x, i32 %x, i32 %x)
  %4 = shl <4 x i32> %3, <i32 0, i32 8, i32 16, i32 24>
  %5 = lshr <4 x i32> %4, <i32 24, i32 24, i32 24, i32 24>
  %6 = call <4 x i32> @__spirv_CompositeConstruct_R0(i32 %y, i32 %y, i32 %y, i32 %y)
  %7 = shl <4 x i32> %6, <i32 0, i32 8, i32 16, i32 24>
  %8 = lshr <4 x i32> %7, <i32 24, i32 24, i32 24, i32 24>
  %9 = mul <4 x i32> %5, %8
  %10 = call i32 @llvm.vector.reduce.add(<4 x i32> %9)
  %11 = add i32 %2, %10
  ret i32 %11
}

declare i32 @llvm.spv.dot4add.u8packed(i32, i32, i32)

declare i32 @llvm.spv.wave.reduce.sum(i32)

declare i32 @__spirv_GroupNonUniformIAdd_R0(i32, i32, i32)
declare <4 x i32> @__spirv_CompositeConstruct_R0(i32, i32, i32, i32)
