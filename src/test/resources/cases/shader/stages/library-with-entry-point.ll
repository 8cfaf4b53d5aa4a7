; A library keeps its exports and imports beside its entry points.
; VALIDATE: spv1.6
; IMPORTS: elsewhere
; HAS: "api" Export
target triple = "spirv-unknown-vulkan1.3-library"

declare void @elsewhere()

define void @api() {
  ret void
}

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  call void @elsewhere()
  ret void
}
