; Specialisation constants keep their defaults, also in a composite and as the length of an array.
; HAS: SpecId 7
; HAS: OpSpecConstantTrue
; HAS: OpSpecConstantComposite
; IN: 0
; OUT: 3 1 0x40000000 9
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %count = call i32 @_Z20__spirv_SpecConstantii(i32 7, i32 3)
  %flag = call i1 @_Z20__spirv_SpecConstantib(i32 8, i8 1)
  %real = call float @_Z20__spirv_SpecConstantif(i32 9, float 2.0)
  %both = call { i32, float } @_Z29__spirv_SpecConstantCompositeif(i32 %count, float %real)
  %member = extractvalue { i32, float } %both, 1
  %bits = bitcast float %member to i32
  %set = zext i1 %flag to i32
  %array = alloca i32, i32 %count
  %last = getelementptr i32, ptr %array, i32 2
  store i32 9, ptr %last
  %stored = load i32, ptr %last
  %out.0 = insertvalue [4 x i32] poison, i32 %count, 0
  %out.1 = insertvalue [4 x i32] %out.0, i32 %set, 1
  %out.2 = insertvalue [4 x i32] %out.1, i32 %bits, 2
  %out.3 = insertvalue [4 x i32] %out.2, i32 %stored, 3
  store [4 x i32] %out.3, ptr addrspace(1) %out
  ret void
}

declare i32 @_Z20__spirv_SpecConstantii(i32, i32)
declare i1 @_Z20__spirv_SpecConstantib(i32, i8)
declare float @_Z20__spirv_SpecConstantif(i32, float)
declare { i32, float } @_Z29__spirv_SpecConstantCompositeif(i32, float)
