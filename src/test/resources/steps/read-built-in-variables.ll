; Loads of the whole variable and of one lane become reads of the built-in.
target triple = "spirv64"

@__spirv_BuiltInGlobalSize = external addrspace(1) constant <3 x i64>

define <3 x i64> @whole() {
  %sizes = load <3 x i64>, ptr addrspace(1) @__spirv_BuiltInGlobalSize
  ret <3 x i64> %sizes
}

define i64 @lane() {
  %address = getelementptr i8, ptr addrspace(1) @__spirv_BuiltInGlobalSize, i64 8
  %height = load i64, ptr addrspace(1) %address
  ret i64 %height
}
