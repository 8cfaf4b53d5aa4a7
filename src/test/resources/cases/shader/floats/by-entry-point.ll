; Each entry point has the modes of what it reaches.
; HAS: %strict SignedZeroInfNanPreserve 64
; LACKS: %fast (Signed|Denorm|Rounding)
target triple = "spirv-unknown-vulkan1.3-compute"

@cell = internal addrspace(10) global double 1.0

define internal void @square() {
  %x = load double, ptr addrspace(10) @cell
  %y = fmul double %x, %x
  store double %y, ptr addrspace(10) @cell
  ret void
}

define void @strict() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  call void @square()
  ret void
}

define void @fast() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %x = load double, ptr addrspace(10) @cell
  %y = fmul fast double %x, %x
  store double %y, ptr addrspace(10) @cell
  ret void
}
