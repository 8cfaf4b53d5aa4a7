; Handles have no select, and some have no null, alone or inside an aggregate.
; FLAGS: -mtriple=spirv64v1.0
; HAS: OpPhi
; LACKS: OpSelect (?!%uint )
; TEXT-ONLY: LLVM gives a sampler no zero
target triple = "spirv64"

define target("spirv.Event") @choose(i1 %c, target("spirv.Event") %event, ptr %p) {
  store { i32, [2 x target("spirv.Sampler")] } zeroinitializer, ptr %p
  %r = select i1 %c, target("spirv.Event") %event, target("spirv.Event") zeroinitializer
  ret target("spirv.Event") %r
}
