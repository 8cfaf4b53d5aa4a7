; With their extensions, these are single instructions.
; FLAGS: --spirv-ext=+SPV_KHR_expect_assume,+SPV_KHR_bit_instructions,+SPV_EXT_arithmetic_fence
; HAS: OpAssumeTrueKHR
; HAS: OpExpectKHR %bool
; HAS: OpBitReverse
; HAS: OpArithmeticFenceEXT
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %small = icmp ult i32 %n, 9
  %likely = call i1 @llvm.expect(i1 %small, i1 true)
  call void @llvm.assume(i1 %likely)
  %reversed = call i32 @llvm.bitreverse(i32 %n)
  %real = uitofp i32 %reversed to float
  %fenced = call float @llvm.arithmetic.fence(float %real)
  store float %fenced, ptr addrspace(1) %out, align 4
  ret void
}
