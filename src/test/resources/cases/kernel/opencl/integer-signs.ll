; The mangling picks the signed or the unsigned instruction, and scalar arguments are splatted.
; IN: 0xffffffff 9
; OUT: 3 9 0xffffffff 9
target triple = "spirv64-unknown-unknown"

declare spir_func <2 x i32> @_Z3maxDv2_ii(<2 x i32>, i32)
declare spir_func <2 x i32> @_Z3maxDv2_jS_(<2 x i32>, <2 x i32>)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %v = load <2 x i32>, ptr addrspace(1) %v.at, align 4
  %signed = call spir_func <2 x i32> @_Z3maxDv2_ii(<2 x i32> %v, i32 3)
  %unsigned = call spir_func <2 x i32> @_Z3maxDv2_jS_(<2 x i32> %v, <2 x i32> <i32 3, i32 3>)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <2 x i32> %signed, ptr addrspace(1) %out0, align 4
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store <2 x i32> %unsigned, ptr addrspace(1) %out2, align 4
  ret void
}
