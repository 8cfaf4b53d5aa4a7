; Before SPIR-V 1.4, a large aggregate is selected by a branch and a phi.
target triple = "spirv64v1.3"

define [100 x i32] @f(i1 %which, [100 x i32] %a, [100 x i32] %b) {
  %chosen = select i1 %which, [100 x i32] %a, [100 x i32] %b
  ret [100 x i32] %chosen
}
