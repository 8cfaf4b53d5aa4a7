; An unknown index is masked, or clamped if the length is no power of two. An index that is known to be in range stays.
target triple = "spirv64"

define i32 @f(<4 x i32> %four, <3 x i32> %three, i32 %i) {
  %masked = extractelement <4 x i32> %four, i32 %i
  %clamped = insertelement <3 x i32> %three, i32 %masked, i32 %i
  %small = and i32 %i, 1
  %safe = extractelement <3 x i32> %clamped, i32 %small
  ret i32 %safe
}
