; @strict reaches an addition of 32-bit floats, so it gets SignedZeroInfNanPreserve (4461), DenormPreserve (4459) and
; RoundingModeRTE (4462) for that width. @relaxed has only a fast addition, and gets no mode.
target triple = "spirv-unknown-vulkan1.3-compute"

@x = internal addrspace(3) global float poison

define internal float @twice(float %value) {
  %sum = fadd float %value, %value
  ret float %sum
}

define void @strict() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %old = load float, ptr addrspace(3) @x
  %new = call float @twice(float %old)
  store float %new, ptr addrspace(3) @x
  ret void
}

define void @relaxed() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %old = load float, ptr addrspace(3) @x
  %new = fadd fast float %old, %old
  store float %new, ptr addrspace(3) @x
  ret void
}
