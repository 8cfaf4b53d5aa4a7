target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@table = internal addrspace(1) constant [3 x ptr] [ptr inttoptr (i32 2130706432 to ptr), ptr inttoptr (i32 2130706448 to ptr), ptr inttoptr (i32 2130706464 to ptr)]

define internal i32 @increment(i32 %x) {
0:
  %r = add i32 %x, 1
  ret i32 %r
}

define internal i32 @double(i32 %x) {
0:
  %r = shl i32 %x, 1
  ret i32 %r
}

define spir_kernel void @test(ptr addrspace(1) %out, i32 %i) {
0:
  %place = getelementptr ptr, ptr addrspace(1) @table, i32 %i
  %f = load ptr, ptr addrspace(1) %place, align 8
  %1 = ptrtoint ptr %f to i32
  %2 = call spir_func i32 @spirula.dispatch.0(i32 %i, i32 %1)
  %3 = ptrtoint ptr %f to i32
  %4 = call spir_func i32 @spirula.dispatch.0(i32 %2, i32 %3)
  store i32 %4, ptr addrspace(1) %out, align 4
  ret void
}

define internal spir_func i32 @spirula.dispatch.0(i32 %0, i32 %1) {
2:
  switch i32 %1, label %7 [
    i32 2130706432, label %3
    i32 2130706448, label %5
  ]

3:
  %4 = call i32 @increment(i32 %0)
  br label %8

5:
  %6 = call i32 @double(i32 %0)
  br label %8

7:
  call void @llvm.trap()
  unreachable

8:
  %9 = phi i32 [ %4, %3 ], [ %6, %5 ]
  ret i32 %9
}
