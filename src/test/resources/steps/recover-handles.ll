; The builtin's mangled name shows that %loaded is an image, and so are %slot's contents and %image. %out stays a pointer.
target triple = "spirv64"

declare spir_func i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1))

define spir_kernel void @kernel(ptr addrspace(1) %image, ptr addrspace(1) %out) {
  %slot = alloca ptr addrspace(1)
  store ptr addrspace(1) %image, ptr %slot
  %loaded = load ptr addrspace(1), ptr %slot
  %width = call spir_func i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1) %loaded)
  store i32 %width, ptr addrspace(1) %out
  ret void
}
