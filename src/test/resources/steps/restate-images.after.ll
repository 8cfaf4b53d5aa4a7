target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-vulkan1.3"

declare <4 x float> @_Z11read_imagef14ocl_image2d_roDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), <2 x i32>)

define spir_kernel void @f(ptr addrspace(1) %p, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, <2 x i32> %at) {
0:
  %1 = call target("spirv.Image", float, 1, 0, 0, 0, 1, 0) @llvm.spirula.image.view(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image)
  %2 = call <4 x float> @llvm.spv.resource.load.typedbuffer(target("spirv.Image", float, 1, 0, 0, 0, 1, 0) %1, <2 x i32> %at)
  store <4 x float> %2, ptr addrspace(1) %p, align 16
  ret void
}

declare target("spirv.Image", float, 1, 0, 0, 0, 1, 0) @llvm.spirula.image.view(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0))
declare <4 x float> @llvm.spv.resource.load.typedbuffer(target("spirv.Image", float, 1, 0, 0, 0, 1, 0), <2 x i32>)
