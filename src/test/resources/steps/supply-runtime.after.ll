target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@table = addrspace(1) constant [1 x ptr] [ptr @abort.own]
@__dso_handle = internal addrspace(1) constant [8 x i32] zeroinitializer

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 %length) {
0:
  call void @llvm.memcpy(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 8, i1 false)
  %1 = icmp ugt i64 %length, 8
  br i1 %1, label %2, label %3

2:
  call void @llvm.trap()
  br label %3

3:
  call void @llvm.memset(ptr addrspace(1) %out, i8 0, i64 %length, i1 false)
  %4 = call spir_func i32 @isdigit.1(i32 48) readnone "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8"
  %5 = call i64 @llvm.ctpop(i64 %length)
  %6 = trunc i64 %5 to i32
  %kept = call i32 @__popcountdi2(i64 %length) nobuiltin
  ret void
}

declare void @abort()

declare ptr addrspace(1) @memcpy(...)

declare ptr addrspace(1) @__memset_chk(ptr addrspace(1), i32, i64, i64)

declare i32 @isdigit(i32)

declare i32 @__popcountdi2(i64)

define internal void @abort.own() {
0:
  call void @llvm.trap()
  ret void
}

define internal spir_func i32 @isdigit.1(i32 %0) readnone "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" {
1:
  %2 = add i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = zext i1 %3 to i32
  ret i32 %4
}
