; Integer inputs of a pixel shader are Flat, built-ins too, and floats are not.
; HAS: OpDecorate %in Flat
; HAS: OpDecorate %gl_PrimitiveID Flat|OpDecorate %primitive Flat
; HAS: OpDecorate %__spirv_BuiltInSubgroupSize Flat
; LACKS: OpDecorate %(smooth|out) Flat
target triple = "spirv-unknown-vulkan1.3-pixel"

@in = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 0}}
@smooth = external addrspace(7) constant float, !spirv.Decorations !{!{i32 30, i32 1}}
@primitive = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 11, i32 7}}

define void @main() "hlsl.shader"="pixel" {
  %a = load i32, ptr addrspace(7) @in
  %real = load float, ptr addrspace(7) @smooth
  %b = fptoui float %real to i32
  %c = load i32, ptr addrspace(7) @primitive
  %d = call i32 @llvm.spv.wave.get.lane.count()
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %sum = add i32 %ab, %cd
  store i32 %sum, ptr addrspace(8) @out
  ret void
}
