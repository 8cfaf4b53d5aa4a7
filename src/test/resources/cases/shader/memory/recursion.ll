; Recursion is refused at the call that closes the cycle.
; REFUSES: :15:3: error: this call of @even is recursive
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call void @even()
  ret void
}

define internal void @even() {
  call void @odd()
  ret void
}
define internal void @odd() {
  call void @even()
  ret void
}
