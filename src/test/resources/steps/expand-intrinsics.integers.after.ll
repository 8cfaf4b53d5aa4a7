target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define i32 @f(i8 %a, i8 %b) {
0:
  %1 = icmp ugt i8 %a, %b
  %2 = zext i1 %1 to i32
  %3 = icmp ult i8 %a, %b
  %4 = select i1 %3, i32 -1, i32 %2
  %5 = shl i32 %4, 8
  %6 = lshr i32 %4, 24
  %7 = or i32 %5, %6
  %native = call i32 @llvm.umax(i32 %7, i32 1)
  ret i32 %native
}
