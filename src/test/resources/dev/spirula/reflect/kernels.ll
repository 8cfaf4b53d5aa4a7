; Kernels with one of everything that a Vulkan host must supply.
target triple = "spirv64"

%Image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)

@format = private addrspace(2) constant [4 x i8] c"%d\0A\00"
@total = addrspace(1) global i32 7

define spir_kernel void @count(ptr addrspace(1) %out, ptr addrspace(3) %scratch, i32 %step, %Image %image) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %order = call spir_func i32 @_Z23get_image_channel_order14ocl_image2d_ro(%Image %image)
  store volatile i32 %order, ptr addrspace(3) %scratch
  %before = atomicrmw add ptr addrspace(1) @total, i32 %step monotonic
  %sum = call spir_func i32 @_Z20sub_group_reduce_addi(i32 %before)
  %at = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 %sum, ptr addrspace(1) %at
  ret void
}

define spir_kernel void @print(ptr byval([40 x i32]) %numbers) !reqd_work_group_size !{i32 4, i32 2, i32 1} {
  %first = load i32, ptr %numbers
  call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format, i32 %first)
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func i32 @_Z23get_image_channel_order14ocl_image2d_ro(%Image)
declare spir_func i32 @_Z20sub_group_reduce_addi(i32)
declare spir_func i32 @printf(ptr addrspace(2), ...)
