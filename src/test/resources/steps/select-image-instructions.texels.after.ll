target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@source = external addrspace(2) global target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
@destination = external addrspace(2) global target("spirv.Image", float, 1, 2, 0, 0, 2, 1)

define void @copy(<2 x i32> %at) {
0:
  %from = load target("spirv.Image", float, 1, 2, 0, 0, 1, 0), ptr addrspace(2) @source, align 8
  %1 = call <4 x float> @__spirv_ImageFetch_R0(target("spirv.Image", float, 1, 2, 0, 0, 1, 0) %from, <2 x i32> %at, i32 2, i32 0)
  %to = load target("spirv.Image", float, 1, 2, 0, 0, 2, 1), ptr addrspace(2) @destination, align 8
  call void @__spirv_ImageWrite_R0(target("spirv.Image", float, 1, 2, 0, 0, 2, 1) %to, <2 x i32> %at, <4 x float> %1)
  ret void
}

declare <4 x float> @__spirv_ImageFetch_R0(target("spirv.Image", float, 1, 2, 0, 0, 1, 0), <2 x i32>, i32, i32)
declare void @__spirv_ImageWrite_R0(target("spirv.Image", float, 1, 2, 0, 0, 2, 1), <2 x i32>, <4 x float>)
