; SYCL declares the length of a matrix as a size_t.
; FLAGS: --spirv-ext=+SPV_KHR_cooperative_matrix
; HAS: (%\S+) = OpCooperativeMatrixLengthKHR %uint .*\n.*OpUConvert %ulong \1
target triple = "spir64_x86_64-unknown-unknown"

declare spir_func i64 @__spirv_CooperativeMatrixLengthKHR(target("spirv.CooperativeMatrixKHR", i32, 3, 8, 16, 2))

define spir_func i64 @length(target("spirv.CooperativeMatrixKHR", i32, 3, 8, 16, 2) %matrix) {
  %length = call spir_func i64 @__spirv_CooperativeMatrixLengthKHR(target("spirv.CooperativeMatrixKHR", i32, 3, 8, 16, 2) %matrix)
  ret i64 %length
}
