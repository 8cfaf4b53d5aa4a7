; The variable's address is passed to a function that also gets a private pointer, so all such pointers become generic.
target triple = "spirv64"

@counter = global i32 0

define void @clear(ptr %p) {
  store i32 0, ptr %p
  ret void
}

define void @f() {
  %private = alloca i32
  call void @clear(ptr @counter)
  call void @clear(ptr %private)
  ret void
}
