; REFUSES: decorations.ll:\d+.*more lists of decorations than parameters
target triple = "spirv64"

define void @one(i32 %x) !spirv.ParameterDecorations !{!{}, !{!{i32 38, i32 0}}} {
  ret void
}
