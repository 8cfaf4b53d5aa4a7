; FLAGS: --spirv-ext=+SPV_KHR_cooperative_matrix
; REFUSES: llvm.smax.*must be integers
; TEXT-ONLY: llvm-as refuses it too
target triple = "spirv64"

%matrix = type target("spirv.CooperativeMatrixKHR", i32, 3, 4, 4, 0)

define spir_func %matrix @larger(%matrix %a, %matrix %b) {
  %larger = call %matrix @llvm.smax(%matrix %a, %matrix %b)
  ret %matrix %larger
}
