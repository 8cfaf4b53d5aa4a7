; FrontFacing and HelperInvocation are bools, and writing the depth is declared.
; HAS: FrontFacing = OpVariable %_ptr_Input_bool
; HAS: HelperInvocation Volatile
; HAS: DepthReplacing
target triple = "spirv-unknown-vulkan1.3-pixel"

@front = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 11, i32 17}}
@helper = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 11, i32 23}}
@depth = external addrspace(8) global float, !spirv.Decorations !{!{i32 11, i32 22}}

define void @main() "hlsl.shader"="pixel" {
  %a = load i32, ptr addrspace(7) @front
  %b = load i32, ptr addrspace(7) @helper
  %both = and i32 %a, %b
  %real = uitofp i32 %both to float
  store float %real, ptr addrspace(8) @depth
  ret void
}
