; Derivatives are taken in single precision, whatever the type.
; HAS: OpDPdx 
; HAS: OpDPdy 
; HAS: OpDPdxCoarse 
; HAS: OpDPdyCoarse 
; HAS: OpDPdxFine 
; HAS: OpDPdyFine 
; HAS: OpFwidth 
target triple = "spirv-unknown-vulkan1.3-pixel"

@in = external addrspace(7) constant half, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external addrspace(8) global half, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
  %v0 = load half, ptr addrspace(7) @in
  %v1 = call half @llvm.spv.ddx(half %v0)
  %v2 = call half @llvm.spv.ddy(half %v1)
  %v3 = call half @llvm.spv.ddx.coarse(half %v2)
  %v4 = call half @llvm.spv.ddy.coarse(half %v3)
  %v5 = call half @llvm.spv.ddx.fine(half %v4)
  %v6 = call half @llvm.spv.ddy.fine(half %v5)
  %v7 = call half @llvm.spv.fwidth(half %v6)
  store half %v7, ptr addrspace(8) @out
  ret void
}
