; With their extensions, float atomics are single instructions.
; FLAGS: --spirv-ext=+SPV_EXT_shader_atomic_float_add,+SPV_EXT_shader_atomic_float16_add,+SPV_EXT_shader_atomic_float_min_max
; HAS: OpAtomicFAddEXT %half
; HAS: OpAtomicFAddEXT %double
; HAS: OpAtomicFMaxEXT %float
; LACKS: OpAtomicCompareExchange
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  atomicrmw fadd ptr addrspace(1) %out, half 1.0 monotonic
  atomicrmw fsub ptr addrspace(1) %out, double 1.0 monotonic
  atomicrmw fmax ptr addrspace(1) %out, float 1.0 monotonic
  ret void
}
