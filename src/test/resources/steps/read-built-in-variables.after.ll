target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@__spirv_BuiltInGlobalSize = external addrspace(1) constant <3 x i64>

define <3 x i64> @whole() {
0:
  %1 = call <3 x i64> @__spirv_BuiltInGlobalSize_R0()
  ret <3 x i64> %1
}

define i64 @lane() {
0:
  %1 = call <3 x i64> @__spirv_BuiltInGlobalSize_R0()
  %2 = extractelement <3 x i64> %1, i32 1
  ret i64 %2
}

declare <3 x i64> @__spirv_BuiltInGlobalSize_R0()
