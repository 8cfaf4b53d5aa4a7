target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

declare spir_func i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1))

define spir_kernel void @kernel(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, ptr addrspace(1) %out) {
0:
  %1 = alloca target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), align 8
  store target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, ptr %1, align 8
  %2 = load target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), ptr %1, align 8
  %3 = call spir_func i32 @_Z15get_image_width14ocl_image2d_ro.1(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %2)
  store i32 %3, ptr addrspace(1) %out, align 4
  ret void
}

declare spir_func i32 @_Z15get_image_width14ocl_image2d_ro.1(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0))
