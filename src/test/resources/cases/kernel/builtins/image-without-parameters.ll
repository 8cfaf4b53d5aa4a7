; Nothing has declared the type of a poison image, so the query is the first to read it.
; REFUSES: expected an image, with a sampled type and six numbers
target triple = "spirv64"
declare i64 @_Z20get_image_array_size20ocl_image2d_array_ro(target("spirv.Image"))
define spir_func i64 @f() {
  %n = call i64 @_Z20get_image_array_size20ocl_image2d_array_ro(target("spirv.Image") poison)
  ret i64 %n
}
