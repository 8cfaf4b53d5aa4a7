; A three-way comparison and a rotation become plain arithmetic, and a hint goes. OpenCL has umax, which stays.
target triple = "spirv64"

define i32 @f(i8 %a, i8 %b) {
  %order = call i32 @llvm.ucmp.i32.i8(i8 %a, i8 %b)
  %rotated = call i32 @llvm.fshl.i32(i32 %order, i32 %order, i32 8)
  call void @llvm.donothing()
  %native = call i32 @llvm.umax.i32(i32 %rotated, i32 1)
  ret i32 %native
}
