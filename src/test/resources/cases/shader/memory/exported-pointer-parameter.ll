; An exported function keeps its pointer parameter, and an imported one is given a whole variable.
; VALIDATE: spv1.6
; IMPORTS: fill
; HAS: OpFunctionParameter %_ptr_Function_v2float
; HAS: OpFunctionParameter %_ptr_Function__arr_uint_uint_3
target triple = "spirv-unknown-vulkan1.3-library"

declare void @fill(ptr)

define void @scale(ptr dereferenceable(8) %v, i32 %i) {
  %table = alloca [3 x i32]
  call void @fill(ptr %table)
  %at = getelementptr i32, ptr %table, i32 %i
  %x = load i32, ptr %at
  store <2 x float> zeroinitializer, ptr %v
  %lane = getelementptr i8, ptr %v, i32 4
  store i32 %x, ptr %lane
  ret void
}
