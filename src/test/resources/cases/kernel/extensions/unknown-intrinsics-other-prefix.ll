; FLAGS: --spv-allow-unknown-intrinsics=llvm.other.
; REFUSES: intrinsic 'llvm.genx.lane.id' is not supported; --spv-allow-unknown-intrinsics
target triple = "spirv64"

declare i32 @llvm.genx.lane.id()

define i32 @lane() {
  %r = call i32 @llvm.genx.lane.id()
  ret i32 %r
}
