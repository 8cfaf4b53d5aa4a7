; A lane that is chosen at run time is loaded from a private copy of the built-in.
target triple = "spirv64"

@__spirv_BuiltInGlobalSize = external addrspace(1) constant <3 x i64>

define i64 @f(i64 %dimension) {
  %address = getelementptr i64, ptr addrspace(1) @__spirv_BuiltInGlobalSize, i64 %dimension
  %size = load i64, ptr addrspace(1) %address
  ret i64 %size
}
