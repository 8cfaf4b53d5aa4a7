; The input holds the float 2, and then the halves 1 and 3.
; IN: 0x40000000 0x42003c00
; OUT: 0x40000000 9 1 6 1 4 4 3 3 2 2
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load float, ptr addrspace(1) %in
  store float 1.0, ptr addrspace(1) %out
  %added = call float @__spirv_AtomicFAddEXT(ptr addrspace(1) %out, i32 1, i32 0, float 4.0)
  %least = call float @__spirv_AtomicFMinEXT(ptr addrspace(1) %out, i32 1, i32 0, float %x)
  %cell = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 8, ptr addrspace(1) %cell
  %old = call i32 @__spirv_AtomicCompareExchangeWeak(ptr addrspace(1) %cell, i32 1, i32 0, i32 0, i32 9, i32 8)
  %differs = call i32 @__spirv_LessOrGreater(float %x, float 1.0)
  %fused = call float @__spirv_ocl_fma(float %x, float %x, float %x)
  %difference = call float @llvm.fpbuiltin.fsub.f32(float %x, float 1.0)
  %product = call float @llvm.fpbuiltin.fmul.f32(float %x, float %x)
  %quotient = call float @llvm.fpbuiltin.fdiv.f32(float 8.0, float %x)
  %pair = call <2 x float> @__spirv_ocl_vload_halfn(i64 1, ptr addrspace(1) %in, i32 2)
  %loose = extractelement <2 x float> %pair, i32 1
  %aligned.pair = call <2 x float> @__spirv_ocl_vloada_halfn(i64 1, ptr addrspace(1) %in, i32 2)
  %aligned = extractelement <2 x float> %aligned.pair, i32 1
  %rest = call float @llvm.fpbuiltin.frem.f32(float %x, float 3.0)
  %element = call float @_Z5vloadmPU3AS1Kf(i64 0, ptr addrspace(1) %in)
  %fused.word = fptosi float %fused to i32
  %difference.word = fptosi float %difference to i32
  %product.word = fptosi float %product to i32
  %quotient.word = fptosi float %quotient to i32
  %loose.word = fptosi float %loose to i32
  %aligned.word = fptosi float %aligned to i32
  %rest.word = fptosi float %rest to i32
  %element.word = fptosi float %element to i32
  call void @_Z6vstoreimPU3AS1i(i32 %differs, i64 2, ptr addrspace(1) %out)
  call void @_Z6vstoreimPU3AS1i(i32 %fused.word, i64 3, ptr addrspace(1) %out)
  call void @_Z6vstoreimPU3AS1i(i32 %difference.word, i64 4, ptr addrspace(1) %out)
  call void @_Z6vstoreimPU3AS1i(i32 %product.word, i64 5, ptr addrspace(1) %out)
  call void @_Z6vstoreimPU3AS1i(i32 %quotient.word, i64 6, ptr addrspace(1) %out)
  call void @_Z6vstoreimPU3AS1i(i32 %loose.word, i64 7, ptr addrspace(1) %out)
  call void @_Z6vstoreimPU3AS1i(i32 %aligned.word, i64 8, ptr addrspace(1) %out)
  call void @_Z6vstoreimPU3AS1i(i32 %rest.word, i64 9, ptr addrspace(1) %out)
  call void @_Z6vstoreimPU3AS1i(i32 %element.word, i64 10, ptr addrspace(1) %out)
  ret void
}

declare float @__spirv_AtomicFAddEXT(ptr addrspace(1), i32, i32, float)
declare float @__spirv_AtomicFMinEXT(ptr addrspace(1), i32, i32, float)
declare i32 @__spirv_AtomicCompareExchangeWeak(ptr addrspace(1), i32, i32, i32, i32, i32)
declare i32 @__spirv_LessOrGreater(float, float)
declare float @__spirv_ocl_fma(float, float, float)
declare float @llvm.fpbuiltin.fsub.f32(float, float)
declare float @llvm.fpbuiltin.fmul.f32(float, float)
declare float @llvm.fpbuiltin.fdiv.f32(float, float)
declare <2 x float> @__spirv_ocl_vload_halfn(i64, ptr addrspace(1), i32)
declare <2 x float> @__spirv_ocl_vloada_halfn(i64, ptr addrspace(1), i32)
declare float @llvm.fpbuiltin.frem.f32(float, float)
declare float @_Z5vloadmPU3AS1Kf(i64, ptr addrspace(1))
declare void @_Z6vstoreimPU3AS1i(i32, i64, ptr addrspace(1))
