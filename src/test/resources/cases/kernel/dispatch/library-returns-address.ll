; REFUSES: :4:.*the address of 'increment' may leave the library.*--link.*SPV_INTEL_function_pointers
target triple = "spirv64"

define internal i32 @increment(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define ptr @get() {
  ret ptr @increment
}
