; A real matrix matches the mat2x3 of a stage that was written in GLSL.
; HAS: OpTypeMatrix %v3float 2
; LACKS: Flat
target triple = "spirv-unknown-vulkan1.3-pixel"

%Matrix = type target("spirv.Type", <3 x float>, target("spirv.Literal", 2), 24, 32, 16)

@matrix = external addrspace(7) global %Matrix, !spirv.Decorations !{!{i32 30, i32 0}}
@result = external addrspace(8) global %Matrix, !spirv.Decorations !{!{i32 30, i32 0}}

declare <3 x float> @__spirv_CompositeExtract(%Matrix, i32)
declare %Matrix @__spirv_CompositeConstruct(<3 x float>, <3 x float>)

define void @main() "hlsl.shader"="pixel" {
  %m = load %Matrix, ptr addrspace(7) @matrix
  %column = call <3 x float> @__spirv_CompositeExtract(%Matrix %m, i32 1)
  %twice = call %Matrix @__spirv_CompositeConstruct(<3 x float> %column, <3 x float> %column)
  store %Matrix %twice, ptr addrspace(8) @result
  ret void
}
