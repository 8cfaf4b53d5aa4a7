target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@format = private addrspace(1) constant [6 x i8] c"%s %p\00"
@yes = private addrspace(1) constant [4 x i8] c"yes\00"
@no = private addrspace(1) constant [3 x i8] c"no\00"
@0 = private addrspace(2) constant [4 x i8] c"yes\00"
@1 = private addrspace(2) constant [3 x i8] c"no\00"
@2 = private addrspace(2) constant [6 x i8] c"%s %p\00"

declare spir_func i32 @printf(ptr addrspace(1), ...)

define void @f(i1 %c) {
0:
  %1 = select i1 %c, ptr addrspace(2) @0, ptr addrspace(2) @1
  %answer = select i1 %c, ptr addrspace(1) @yes, ptr addrspace(1) @no
  %2 = call i32 @__spirv_ocl_printf_R0(ptr addrspace(2) @2, ptr addrspace(2) %1, ptr addrspace(1) @yes)
  ret void
}

declare i32 @__spirv_ocl_printf_R0(ptr addrspace(2), ptr addrspace(2), ptr addrspace(1))
