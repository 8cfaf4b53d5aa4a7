; A pixel that traps is not drawn.
; HAS: OpKill
target triple = "spirv-unknown-vulkan1.3-pixel"

@index = external addrspace(7) global i32, !spirv.Decorations !{!{i32 30, i32 0}}
@colour = external addrspace(8) global float, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
  %index = load i32, ptr addrspace(7) @index
  %fits = icmp ult i32 %index, 4
  br i1 %fits, label %good, label %bad
bad:
  call void @llvm.trap()
  unreachable
good:
  store float 1.0, ptr addrspace(8) @colour
  ret void
}
