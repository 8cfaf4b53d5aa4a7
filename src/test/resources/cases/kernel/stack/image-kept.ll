; An image has no bits to store.
; REFUSES: :9:\d+: error: .*spirv.Image.* cannot be kept on the stack
target triple = "spirv64"

%image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)

declare i32 @_Z15get_image_width14ocl_image2d_ro(%image)

define internal i32 @widths(%image %first, %image %second, i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret i32 0
more:
  %less = sub i32 %n, 1
  %rest = call i32 @widths(%image %second, %image %first, i32 %less)
  %width = call i32 @_Z15get_image_width14ocl_image2d_ro(%image %first)
  %all = add i32 %rest, %width
  ret i32 %all
}

define spir_kernel void @test(ptr addrspace(1) %out, %image %a, %image %b) {
  %result = call i32 @widths(%image %a, %image %b, i32 3)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
