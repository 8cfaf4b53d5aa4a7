; REFUSES: stands for target\("spirv.Image".* no 'load'
target triple = "spirv64-unknown-unknown"

define i32 @f(ptr addrspace(1) %image) {
  %width = call i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1) %image)
  %first = load i32, ptr addrspace(1) %image
  ret i32 %first
}

declare i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1))
