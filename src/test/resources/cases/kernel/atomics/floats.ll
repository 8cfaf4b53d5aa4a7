; Without an extension, float and vector atomics are compare-exchange loops on their bits.
; LACKS: OpExtension
; IN: 0x3f800000
; OUT: 0x40400000 0x80000000 0x42004000 0x40003c00
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %one = load atomic float, ptr addrspace(1) %in acquire, align 4
  store atomic float %one, ptr addrspace(1) %out release, align 4
  atomicrmw fadd ptr addrspace(1) %out, float 2.0 seq_cst
  %zero = getelementptr i32, ptr addrspace(1) %out, i64 1
  store float 0.0, ptr addrspace(1) %zero
  atomicrmw fminimum ptr addrspace(1) %zero, float -0.0 monotonic
  %pair = getelementptr i32, ptr addrspace(1) %out, i64 2
  store <2 x half> <half 1.0, half 2.0>, ptr addrspace(1) %pair
  atomicrmw fadd ptr addrspace(1) %pair, <2 x half> splat (half 1.0) monotonic
  %low = getelementptr i32, ptr addrspace(1) %out, i64 3
  %high = getelementptr half, ptr addrspace(1) %low, i64 1
  store atomic half 1.0, ptr addrspace(1) %low unordered, align 4
  store atomic half 3.0, ptr addrspace(1) %high seq_cst, align 2
  atomicrmw fsub ptr addrspace(1) %high, half 1.0 monotonic
  ret void
}
