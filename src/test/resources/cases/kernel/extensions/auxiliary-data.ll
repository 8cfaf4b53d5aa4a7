; Attributes and metadata follow the functions that they name, so that nothing refers forwards.
; FLAGS: --spirv-preserve-auxdata
; HAS: (?s)(%\S+) = OpString "sycl-module-id".*(%\S+) = OpString "a.cpp".*OpFunctionEnd.*OpExtInst %void \S+ 1 %test \1 \2\n
; HAS: OpExtInst %void \S+ 0 %test \S+ %false %uint_3$
; HAS: OpExtInst %void \S+ 3 %counter \S+ \S+$
; LACKS: "nested"
target triple = "spir64_gen-unknown-unknown"

@counter = addrspace(1) global i32 0 "sycl-unique-id"="counter"

define spir_kernel void @test() "sycl-module-id"="a.cpp" !flat !0 !nested !1 {
  ret void
}

!0 = !{i1 false, i32 3}
!1 = !{!0}
