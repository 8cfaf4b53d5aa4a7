target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@tile = internal addrspace(3) global [0 x <4 x float>] undef, !spirula.size.id !0
@0 = private global [0 x float] undef, !spirula.size.id !1

declare i32 @__spirv_SpecConstant(i32, i32)

define void @fill(i32 %i) {
0:
  %1 = call i32 @__spirv_SpecConstant_R0(i32 3, i32 8)
  %element = getelementptr float, ptr @0, i32 %i
  store float 1.0, ptr %element, align 4
  ret void
}

declare i32 @__spirv_SpecConstant_R0(i32, i32)

!0 = !{i32 0, i32 64, i32 16}
!1 = !{i32 3, i32 8, i32 4}
