; REFUSES: :5:.*llvm.vector.interleave has types that do not fit together
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(<2 x i32> %pair) {
  %woven = call <3 x i32> @llvm.vector.interleave2(<2 x i32> %pair, <2 x i32> %pair)
  ret void
}
