; Only this one odd width is kept.
; FLAGS: --spirv-ext=+SPV_INTEL_int4
; HAS: OpCapability Int4TypeINTEL
; HAS: OpTypeInt 4 0
; LACKS: OpTypeInt 5 0
target triple = "spirv64"

define i5 @widen(<2 x i4> %pair) {
  %lane = extractelement <2 x i4> %pair, i32 1
  %sum = add i4 %lane, -1
  %r = sext i4 %sum to i5
  ret i5 %r
}
