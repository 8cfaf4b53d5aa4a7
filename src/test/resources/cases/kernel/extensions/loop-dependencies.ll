; HAS: OpLoopMerge .* DependencyLength 4
target triple = "spirv64"

define spir_kernel void @test(i1 %again) {
entry:
  br label %loop
loop:
  br i1 %again, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.ivdep.safelen", i32 4}}
