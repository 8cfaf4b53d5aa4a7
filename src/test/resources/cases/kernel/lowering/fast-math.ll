; Fast-math flags become FPFastMathMode.
; HAS: FPFastMathMode NotNaN\|NSZ$
; HAS: FPFastMathMode NotNaN\|NotInf\|NSZ\|AllowRecip\|Fast$
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x = load float, ptr addrspace(1) %x.at, align 4
  %y = fadd nnan nsz float %x, %x
  %z = fmul fast float %y, %x
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store float %z, ptr addrspace(1) %out0, align 4
  ret void
}
