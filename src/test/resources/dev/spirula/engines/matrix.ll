; clang flattens a matrix that is an input, and counts one location for it.
target triple = "spirv-unknown-vulkan1.3-pixel"

@matrix = external addrspace(7) global <9 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@passed = external addrspace(7) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 1}}
@colour = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() convergent noinline "hlsl.shader"="pixel" {
  %matrix = load <8 x float>, ptr addrspace(7) @matrix
  %some = shufflevector <8 x float> %matrix, <8 x float> poison, <4 x i32> <i32 0, i32 2, i32 3, i32 7>
  %passed = load <4 x float>, ptr addrspace(7) @passed
  %sum = fadd fast <4 x float> %some, %passed
  %colour = fdiv fast <4 x float> %sum, splat (float 255.0)
  store <4 x float> %colour, ptr addrspace(8) @colour
  ret void
}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.3"}
