; In SPIR 1.2 a sampler is an integer. Metadata identifies %given, and the constant becomes a sampler initializer.
target triple = "spirv64"

declare spir_func void @_Z3use11ocl_sampleri(i32, i32)

define spir_kernel void @kernel(i32 %given, i32 %number) !kernel_arg_type !0 {
  call spir_func void @_Z3use11ocl_sampleri(i32 18, i32 %number)
  ret void
}

!0 = !{!"sampler_t", !"int"}
