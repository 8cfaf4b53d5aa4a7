; A vertex shader that picks a layer and a viewport needs no geometry stage.
; HAS: OpCapability ShaderLayer
; HAS: OpCapability ShaderViewportIndex
; LACKS: OpCapability Geometry
target triple = "spirv-unknown-vulkan1.2-vertex"

@layer = external addrspace(8) global i32, !spirv.Decorations !{!{i32 11, i32 9}}
@viewport = external addrspace(8) global i32, !spirv.Decorations !{!{i32 11, i32 10}}

define void @main() "hlsl.shader"="vertex" {
  store i32 1, ptr addrspace(8) @layer
  store i32 2, ptr addrspace(8) @viewport
  ret void
}
