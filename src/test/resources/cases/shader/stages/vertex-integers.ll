; A vertex shader's integer inputs are not Flat.
; HAS: OpEntryPoint Vertex
; LACKS: Flat
target triple = "spirv-unknown-vulkan1.2-vertex"

@in = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="vertex" {
  %a = load i32, ptr addrspace(7) @in
  store i32 %a, ptr addrspace(8) @out
  ret void
}
