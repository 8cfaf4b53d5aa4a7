; A choice between two variables becomes a choice between their tags, and the store is repeated for each variable.
; The load names its variable directly, so it needs no switch.
target triple = "spirv-unknown-vulkan1.3-compute"

define i32 @choose(i1 %c) {
  %a = alloca i32
  %b = alloca i32
  %either = select i1 %c, ptr %a, ptr %b
  store i32 7, ptr %either
  %result = load i32, ptr %a
  ret i32 %result
}
