; FIRST: resolve-builtins
target triple = "spirv-unknown-vulkan1.3-compute"

@tile = external addrspace(3) global [0 x <4 x float>], !spirula.length !{i32 0, i32 64}

declare i32 @__spirv_SpecConstant(i32, i32)

define void @fill(i32 %i) {
  %n = call i32 @__spirv_SpecConstant(i32 3, i32 8)
  %own = alloca float, i32 %n
  %element = getelementptr float, ptr %own, i32 %i
  store float 1.0, ptr %element
  ret void
}
