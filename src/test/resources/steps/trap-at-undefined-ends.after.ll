target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

declare void @panic(i32) noreturn

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
0:
  call void @llvm.trap()
  unreachable
}
