; A function that traps returns a flag beside its result, and its caller returns if the flag is set. @safe stays.
target triple = "spirv64"

define internal i32 @check(i32 %x, i1 %bad) {
entry:
  br i1 %bad, label %fail, label %pass
fail:
  call void @llvm.trap()
  unreachable
pass:
  ret i32 %x
}

define internal i32 @safe(i32 %x) {
  ret i32 %x
}

define spir_kernel void @k(ptr addrspace(1) %out, i32 %x, i1 %bad) {
  %checked = call i32 @check(i32 %x, i1 %bad)
  %result = call i32 @safe(i32 %checked)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
