target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

declare spir_func void @_Z3use11ocl_sampleri(i32, i32)

define spir_kernel void @kernel(target("spirv.Sampler") %given, i32 %number) !kernel_arg_type !0 {
0:
  %1 = call spir_func target("spirv.Sampler") @__translate_sampler_initializer(i32 18)
  call spir_func void @_Z3use11ocl_sampleri.1(target("spirv.Sampler") %1, i32 %number)
  ret void
}

declare spir_func target("spirv.Sampler") @__translate_sampler_initializer(i32)

declare spir_func void @_Z3use11ocl_sampleri.1(target("spirv.Sampler"), i32)

!0 = !{!"sampler_t", !"int"}
