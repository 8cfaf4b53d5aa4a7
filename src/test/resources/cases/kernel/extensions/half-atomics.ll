; The extensions for halves do not permit the addition of floats.
; FLAGS: --spirv-ext=+SPV_EXT_shader_atomic_float16_add,+SPV_NV_shader_atomic_fp16_vector
; HAS: OpAtomicFAddEXT %half
; HAS: OpAtomicFAddEXT %v2half
; HAS: OpAtomicFMaxEXT %v4half
; LACKS: OpAtomicFAddEXT %float
target triple = "spirv64"

define void @update(ptr addrspace(1) %p, <2 x half> %two, <4 x half> %four) {
  atomicrmw fadd ptr addrspace(1) %p, half 1.0 monotonic
  atomicrmw fsub ptr addrspace(1) %p, <2 x half> %two monotonic
  atomicrmw fmax ptr addrspace(1) %p, <4 x half> %four monotonic
  atomicrmw fadd ptr addrspace(1) %p, float 1.0 monotonic
  ret void
}
