; The format and the strings that %s may print are copied to constant memory. The pointer that %p prints stays.
; FIRST: resolve-builtins
target triple = "spirv64"

@format = private addrspace(1) constant [6 x i8] c"%s %p\00"
@yes = private addrspace(1) constant [4 x i8] c"yes\00"
@no = private addrspace(1) constant [3 x i8] c"no\00"

declare spir_func i32 @printf(ptr addrspace(1), ...)

define void @f(i1 %c) {
  %answer = select i1 %c, ptr addrspace(1) @yes, ptr addrspace(1) @no
  call spir_func i32 (ptr addrspace(1), ...) @printf(ptr addrspace(1) @format, ptr addrspace(1) %answer, ptr addrspace(1) @yes)
  ret void
}
