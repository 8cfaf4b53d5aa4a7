; Instructions called by name: suffixes, literals, bools held as integers, and results through sret.
; HAS: OpStore %\w+ %\w+ Volatile\|Aligned 4
; LACKS: OpUMulExtended
; IN: 0xFFFFFFFF 2
; OUT: 1 1 0xFFFFFFFE 1 255 3 0x0000FF00 2 0xFFFFFFFF
target triple = "spirv64-unknown-unknown"

%pair = type { i32, i32 }

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %big.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %big = load i32, ptr addrspace(1) %big.at
  %two.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %two = load i32, ptr addrspace(1) %two.at
  %slot = alloca %pair
  %second = getelementptr %pair, ptr %slot, i32 0, i32 1
  call void @_Z17__spirv_IAddCarryjj(ptr sret(%pair) %slot, i32 %big, i32 %two)
  %sum = call i32 @__spirv_Load(ptr %slot)
  %carry = load i32, ptr %second
  %product = call %pair @__spirv_UMulExtended(i32 %big, i32 %two)
  %low = extractvalue %pair %product, 0
  %high = extractvalue %pair %product, 1
  %byte = call i8 @_Z27__spirv_UConvert_Ruchar_satj(i32 %big)
  %saturated = zext i8 %byte to i32
  %real = uitofp i32 %two to float
  %more = fadd float %real, 0.25
  %rounded = call i32 @_Z28__spirv_ConvertFToS_Rint_rtpf(float %more)
  %nan = bitcast i32 %big to float
  %reals = insertelement <4 x float> zeroinitializer, float %nan, i32 1
  %lanes = call <4 x i8> @_Z13__spirv_IsNanDv4_f(<4 x float> %reals)
  %tested = bitcast <4 x i8> %lanes to i32
  %any = call i8 @_Z11__spirv_AnyDv4_a(<4 x i8> %lanes)
  %chosen = call i32 @_Z14__spirv_Selectaii(i8 %any, i32 %two, i32 0)
  call void @__spirv_Store(ptr %slot, i32 %big, i32 3, i32 4)
  %old = call i32 @_Z18__spirv_AtomicIAddPU3AS1iiii(ptr addrspace(1) %in, i32 1, i32 0, i32 1)
  %out.0 = insertvalue [9 x i32] poison, i32 %sum, 0
  %out.1 = insertvalue [9 x i32] %out.0, i32 %carry, 1
  %out.2 = insertvalue [9 x i32] %out.1, i32 %low, 2
  %out.3 = insertvalue [9 x i32] %out.2, i32 %high, 3
  %out.4 = insertvalue [9 x i32] %out.3, i32 %saturated, 4
  %out.5 = insertvalue [9 x i32] %out.4, i32 %rounded, 5
  %out.6 = insertvalue [9 x i32] %out.5, i32 %tested, 6
  %out.7 = insertvalue [9 x i32] %out.6, i32 %chosen, 7
  %out.8 = insertvalue [9 x i32] %out.7, i32 %old, 8
  store [9 x i32] %out.8, ptr addrspace(1) %out
  ret void
}

declare void @_Z17__spirv_IAddCarryjj(ptr sret(%pair), i32, i32)
declare i32 @__spirv_Load(ptr)
declare %pair @__spirv_UMulExtended(i32, i32)
declare i8 @_Z27__spirv_UConvert_Ruchar_satj(i32)
declare i32 @_Z28__spirv_ConvertFToS_Rint_rtpf(float)
declare <4 x i8> @_Z13__spirv_IsNanDv4_f(<4 x float>)
declare i8 @_Z11__spirv_AnyDv4_a(<4 x i8>)
declare i32 @_Z14__spirv_Selectaii(i8, i32, i32)
declare void @__spirv_Store(ptr, i32, i32, i32)
declare i32 @_Z18__spirv_AtomicIAddPU3AS1iiii(ptr addrspace(1), i32, i32, i32)
