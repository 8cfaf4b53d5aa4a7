target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@__spirv_BuiltInGlobalSize = external addrspace(1) constant <3 x i64>

define i64 @f(i64 %dimension) {
0:
  %1 = alloca <3 x i64>, align 32
  %2 = call <3 x i64> @__spirv_BuiltInGlobalSize_R0()
  store <3 x i64> %2, ptr %1, align 32
  %3 = getelementptr i64, ptr %1, i64 %dimension
  %size = load i64, ptr %3, align 8
  ret i64 %size
}

declare <3 x i64> @__spirv_BuiltInGlobalSize_R0()
