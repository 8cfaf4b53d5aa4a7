; REFUSES: '__spirv_GroupIAdd' needs a constant as argument 2
target triple = "spirv64-unknown-unknown"

define i32 @f(i32 %operation) {
  %sum = call i32 @__spirv_GroupIAdd(i32 2, i32 %operation, i32 1)
  ret i32 %sum
}

declare i32 @__spirv_GroupIAdd(i32, i32, i32)
