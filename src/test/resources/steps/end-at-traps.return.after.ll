target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define internal { i32, i1 } @check(i32 %x, i1 %bad) {
entry:
  br i1 %bad, label %fail, label %pass

fail:
  br label %3

pass:
  %0 = insertvalue { i32, i1 } zeroinitializer, i32 %x, 0
  %1 = extractvalue { i32, i1 } %0, 0
  %2 = extractvalue { i32, i1 } %0, 1
  br label %3

3:
  %4 = phi i32 [ 0, %fail ], [ %1, %pass ]
  %5 = phi i1 [ true, %fail ], [ %2, %pass ]
  %6 = insertvalue { i32, i1 } poison, i32 %4, 0
  %7 = insertvalue { i32, i1 } %6, i1 %5, 1
  ret { i32, i1 } %7
}

define internal i32 @safe(i32 %x) {
0:
  ret i32 %x
}

define spir_kernel void @k(ptr addrspace(1) %out, i32 %x, i1 %bad) {
0:
  %1 = call { i32, i1 } @check(i32 %x, i1 %bad)
  %2 = extractvalue { i32, i1 } %1, 1
  br i1 %2, label %3, label %4

3:
  ret void

4:
  %5 = extractvalue { i32, i1 } %1, 0
  %result = call i32 @safe(i32 %5)
  store i32 %result, ptr addrspace(1) %out, align 4
  ret void
}
