; The type is kept, and its arithmetic is done in float.
; FLAGS: --spirv-ext=all
; HAS: OpTypeFloat 16 BFloat16KHR
; HAS: OpFAdd %float
; HAS: OpFOrdLessThan
target triple = "spirv64"

define bfloat @compute(bfloat %a, <2 x bfloat> %pair, double %wide, ptr addrspace(1) %shared) {
  %b = extractelement <2 x bfloat> %pair, i32 0
  %sum = fadd bfloat %a, %b
  %negated = fneg bfloat %sum
  %root = call bfloat @llvm.sqrt(bfloat %negated)
  %narrow = fptrunc double %wide to bfloat
  %old = atomicrmw fadd ptr addrspace(1) %shared, bfloat %narrow monotonic
  %less = fcmp olt bfloat %root, %old
  %r = select i1 %less, bfloat 1.0, bfloat %a
  ret bfloat %r
}
