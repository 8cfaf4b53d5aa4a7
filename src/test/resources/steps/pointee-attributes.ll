; The type in a byval attribute becomes its storage type, in the callee and in the call. A legal type stays.
target triple = "spirv64"

declare void @callee(ptr byval([2 x i24]), ptr byval(i32))

define void @caller(ptr %odd, ptr %legal) {
  call void @callee(ptr byval([2 x i24]) %odd, ptr byval(i32) %legal)
  ret void
}
