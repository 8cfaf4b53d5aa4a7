; Without the instructions. The bytes of %a are 1, 2, 3 and 255 or -1; those of %b are 4, 5, 6 and 254 or -2.
; LACKS: OpCapability DotProduct
; IN: 0xFF030201 0xFE060504
; OUT: 64802 34 0xFFFFFE22 0xFFFFFF22 0x7FFFFFFF 0xFFFFFFFF
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %a = load i32, ptr addrspace(1) %a.at
  %b.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %b = load i32, ptr addrspace(1) %b.at
  %unsigned = call i32 @_Z21dot_4x8packed_uu_uintjj(i32 %a, i32 %b)
  %signed = call i32 @_Z20dot_4x8packed_ss_intjj(i32 %a, i32 %b)
  %a.lanes = bitcast i32 %a to <4 x i8>
  %b.lanes = bitcast i32 %b to <4 x i8>
  %mixed = call i32 @_Z3dotDv4_hDv4_c(<4 x i8> %a.lanes, <4 x i8> %b.lanes)
  %by.name = call i32 @__spirv_SUDotKHR_Rint(i32 %a, i32 %b, i32 0)
  %top = call i32 @_Z11dot_acc_satDv4_cS_i(<4 x i8> %a.lanes, <4 x i8> %b.lanes, i32 2147483640)
  %unsigned.top = call i32 @_Z29dot_acc_sat_4x8packed_uu_uintjjj(i32 %a, i32 %b, i32 -5)
  %out.0 = insertvalue [6 x i32] poison, i32 %unsigned, 0
  %out.1 = insertvalue [6 x i32] %out.0, i32 %signed, 1
  %out.2 = insertvalue [6 x i32] %out.1, i32 %mixed, 2
  %out.3 = insertvalue [6 x i32] %out.2, i32 %by.name, 3
  %out.4 = insertvalue [6 x i32] %out.3, i32 %top, 4
  %out.5 = insertvalue [6 x i32] %out.4, i32 %unsigned.top, 5
  store [6 x i32] %out.5, ptr addrspace(1) %out
  ret void
}

declare i32 @_Z21dot_4x8packed_uu_uintjj(i32, i32)
declare i32 @_Z20dot_4x8packed_ss_intjj(i32, i32)
declare i32 @_Z3dotDv4_hDv4_c(<4 x i8>, <4 x i8>)
declare i32 @__spirv_SUDotKHR_Rint(i32, i32, i32)
declare i32 @_Z11dot_acc_satDv4_cS_i(<4 x i8>, <4 x i8>, i32)
declare i32 @_Z29dot_acc_sat_4x8packed_uu_uintjjj(i32, i32, i32)
