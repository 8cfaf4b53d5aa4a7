; A large array of an illegal type is held in its storage type, and an element changes type through a variable.
target triple = "spirv64"

define i24 @f(ptr %from, ptr %to) {
  %large = load [100 x i24], ptr %from
  store [100 x i24] %large, ptr %to
  %element = extractvalue [100 x i24] %large, 7
  %small = load [2 x i24], ptr %from
  store [2 x i24] %small, ptr %to
  ret i24 %element
}
