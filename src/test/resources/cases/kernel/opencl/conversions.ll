; -2.5 rounded down, rounded up and saturated; and -1 saturated to unsigned.
; IN: 0xc0200000 0xffffffff
; OUT: 0xfffffffd 0xfffffffe 0 0
target triple = "spirv64-unknown-unknown"

declare spir_func i32 @_Z15convert_int_rtnf(float)
declare spir_func i32 @_Z15convert_int_rtpf(float)
declare spir_func i32 @_Z20convert_uint_sat_rtef(float)
declare spir_func i32 @_Z16convert_uint_sati(i32)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x = load float, ptr addrspace(1) %x.at, align 4
  %n.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %n = load i32, ptr addrspace(1) %n.at, align 4
  %down = call spir_func i32 @_Z15convert_int_rtnf(float %x)
  %up = call spir_func i32 @_Z15convert_int_rtpf(float %x)
  %clamped = call spir_func i32 @_Z20convert_uint_sat_rtef(float %x)
  %unsigned = call spir_func i32 @_Z16convert_uint_sati(i32 %n)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %down, ptr addrspace(1) %out0, align 4
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %up, ptr addrspace(1) %out1, align 4
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %clamped, ptr addrspace(1) %out2, align 4
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %unsigned, ptr addrspace(1) %out3, align 4
  ret void
}
