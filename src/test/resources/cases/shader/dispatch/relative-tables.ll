; A relative virtual table, and another table of distances that the same intrinsic reads.
; IN: 4 10
; OUT: 21
target triple = "spirv-unknown-vulkan1.3-compute"

@_ZTV1A = internal constant [2 x i32] [
  i32 trunc (i64 sub (i64 ptrtoint (ptr @increment to i64), i64 ptrtoint (ptr @_ZTV1A to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr @double to i64), i64 ptrtoint (ptr @_ZTV1A to i64)) to i32)]
@distances = internal constant [1 x i32] [
  i32 trunc (i64 sub (i64 ptrtoint (ptr @increment to i64), i64 ptrtoint (ptr @distances to i64)) to i32)]

define internal i32 @increment(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define internal i32 @double(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define internal i32 @run(i32 %a, i32 %b) {
  %f = call ptr @llvm.load.relative.i32(ptr @_ZTV1A, i32 %a)
  %y = call i32 %f(i32 %b)
  %g = call ptr @llvm.load.relative.i32(ptr @distances, i32 0)
  %r = call i32 %g(i32 %y)
  ret i32 %r
}

@name = private constant [7 x i8] c"buffer\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %in = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in, i32 0)
  %a = load i32, ptr addrspace(11) %first
  %second = getelementptr i32, ptr addrspace(11) %first, i32 1
  %b = load i32, ptr addrspace(11) %second
  %result = call i32 @run(i32 %a, i32 %b)
  %place = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 0)
  store i32 %result, ptr addrspace(11) %place
  ret void
}
