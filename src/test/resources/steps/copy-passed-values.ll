; @pointed_to may be called indirectly, so it copies its argument itself. @called is only called directly, and keeps byval.
; FLAGS: --spirv-ext=+SPV_INTEL_function_pointers
target triple = "spirv64"

define void @pointed_to(ptr byval([4 x i32]) %array) {
  store i32 1, ptr %array
  ret void
}

define void @called(ptr byval([4 x i32]) %array) {
  store i32 1, ptr %array
  ret void
}

define ptr @f(ptr %array) {
  call void @called(ptr byval([4 x i32]) %array)
  ret ptr @pointed_to
}
