; Before SPIR-V 1.4, a small aggregate is selected member by member.
target triple = "spirv64v1.3"

define { i32, float } @f(i1 %which, { i32, float } %a, { i32, float } %b) {
  %chosen = select i1 %which, { i32, float } %a, { i32, float } %b
  ret { i32, float } %chosen
}
