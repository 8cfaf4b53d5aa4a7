; A structure that is not legal in memory is stored member by member.
target triple = "spirv64"

define void @f(ptr %p, { i32, i1 } %pair) {
  store { i32, i1 } %pair, ptr %p, align 4
  ret void
}
