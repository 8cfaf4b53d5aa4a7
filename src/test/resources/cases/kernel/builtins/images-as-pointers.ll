; Handles of LLVM 15 spread through a variable and a helper. An unused one is known by its metadata.
; HAS: OpTypeImage %void 2D 0 0 0 0 Unknown ReadOnly
; HAS: OpTypeImage %void 2D 0 1 0 0 Unknown WriteOnly
; HAS: OpConstantSampler %\w+ ClampToEdge 0 Nearest
; HAS: OpConstantSampler %\w+ Clamp 0 Linear
; LACKS: OpBitcast
target triple = "spirv64-unknown-unknown"

define internal <4 x float> @fetch(ptr addrspace(1) %image, ptr addrspace(2) %sampler) {
  %slot = alloca ptr addrspace(1)
  store ptr addrspace(1) %image, ptr %slot
  %loaded = load ptr addrspace(1), ptr %slot
  %texel = call <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(ptr addrspace(1) %loaded, ptr addrspace(2) %sampler, <2 x i32> zeroinitializer)
  ret <4 x float> %texel
}

define spir_kernel void @k(ptr addrspace(1) readonly %image, ptr addrspace(1) %unused) !kernel_arg_access_qual !0 !kernel_arg_base_type !1 {
  %sampler = call ptr addrspace(2) @__translate_sampler_initializer(i32 18)
  %texel = call <4 x float> @fetch(ptr addrspace(1) %image, ptr addrspace(2) %sampler)
  %older = call <4 x float> @_Z11read_imagef11ocl_image2d11ocl_samplerDv2_f(ptr addrspace(1) %image, i32 36, <2 x float> zeroinitializer)
  ret void
}

!0 = !{!"read_only", !"write_only"}
!1 = !{!"image2d_t", !"image2d_array_t"}

declare <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(ptr addrspace(1), ptr addrspace(2), <2 x i32>)
declare ptr addrspace(2) @__translate_sampler_initializer(i32)
declare <4 x float> @_Z11read_imagef11ocl_image2d11ocl_samplerDv2_f(ptr addrspace(1), i32, <2 x float>)
