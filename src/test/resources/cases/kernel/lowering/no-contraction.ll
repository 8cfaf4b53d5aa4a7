; A kernel obeys NoContraction by its mode, whatever the module allows otherwise.
; HAS: ContractionOff
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i32 0
  %x = load float, ptr addrspace(1) %x.at, align 4
  %y = fmul contract float %x, %x, !spirv.Decorations !{!{i32 42}}
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store float %y, ptr addrspace(1) %out0, align 4
  ret void
}

!opencl.enable.FP_CONTRACT = !{}
