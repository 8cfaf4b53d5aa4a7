; More functions meet in one variable than are followed one by one. One call may also reach a function of its own.
; IN: 19 100
; OUT: 138
target triple = "spirv-unknown-vulkan1.3-compute"

@hook = internal global ptr null

define internal i32 @f0(i32 %x) {
  %r = add i32 %x, 0
  ret i32 %r
}

define internal i32 @f1(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define internal i32 @f2(i32 %x) {
  %r = add i32 %x, 2
  ret i32 %r
}

define internal i32 @f3(i32 %x) {
  %r = add i32 %x, 3
  ret i32 %r
}

define internal i32 @f4(i32 %x) {
  %r = add i32 %x, 4
  ret i32 %r
}

define internal i32 @f5(i32 %x) {
  %r = add i32 %x, 5
  ret i32 %r
}

define internal i32 @f6(i32 %x) {
  %r = add i32 %x, 6
  ret i32 %r
}

define internal i32 @f7(i32 %x) {
  %r = add i32 %x, 7
  ret i32 %r
}

define internal i32 @f8(i32 %x) {
  %r = add i32 %x, 8
  ret i32 %r
}

define internal i32 @f9(i32 %x) {
  %r = add i32 %x, 9
  ret i32 %r
}

define internal i32 @f10(i32 %x) {
  %r = add i32 %x, 10
  ret i32 %r
}

define internal i32 @f11(i32 %x) {
  %r = add i32 %x, 11
  ret i32 %r
}

define internal i32 @f12(i32 %x) {
  %r = add i32 %x, 12
  ret i32 %r
}

define internal i32 @f13(i32 %x) {
  %r = add i32 %x, 13
  ret i32 %r
}

define internal i32 @f14(i32 %x) {
  %r = add i32 %x, 14
  ret i32 %r
}

define internal i32 @f15(i32 %x) {
  %r = add i32 %x, 15
  ret i32 %r
}

define internal i32 @f16(i32 %x) {
  %r = add i32 %x, 16
  ret i32 %r
}

define internal i32 @f17(i32 %x) {
  %r = add i32 %x, 17
  ret i32 %r
}

define internal i32 @f18(i32 %x) {
  %r = add i32 %x, 18
  ret i32 %r
}

define internal i32 @f19(i32 %x) {
  %r = add i32 %x, 19
  ret i32 %r
}

define internal i32 @double(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define internal void @offer(ptr %f, i32 %key, i32 %wanted) {
  %fits = icmp eq i32 %key, %wanted
  %old = load ptr, ptr @hook
  %new = select i1 %fits, ptr %f, ptr %old
  store ptr %new, ptr @hook
  ret void
}

define internal i32 @run(i32 %a, i32 %b) {
  call void @offer(ptr @f0, i32 0, i32 %a)
  call void @offer(ptr @f1, i32 1, i32 %a)
  call void @offer(ptr @f2, i32 2, i32 %a)
  call void @offer(ptr @f3, i32 3, i32 %a)
  call void @offer(ptr @f4, i32 4, i32 %a)
  call void @offer(ptr @f5, i32 5, i32 %a)
  call void @offer(ptr @f6, i32 6, i32 %a)
  call void @offer(ptr @f7, i32 7, i32 %a)
  call void @offer(ptr @f8, i32 8, i32 %a)
  call void @offer(ptr @f9, i32 9, i32 %a)
  call void @offer(ptr @f10, i32 10, i32 %a)
  call void @offer(ptr @f11, i32 11, i32 %a)
  call void @offer(ptr @f12, i32 12, i32 %a)
  call void @offer(ptr @f13, i32 13, i32 %a)
  call void @offer(ptr @f14, i32 14, i32 %a)
  call void @offer(ptr @f15, i32 15, i32 %a)
  call void @offer(ptr @f16, i32 16, i32 %a)
  call void @offer(ptr @f17, i32 17, i32 %a)
  call void @offer(ptr @f18, i32 18, i32 %a)
  call void @offer(ptr @f19, i32 19, i32 %a)
  %f = load ptr, ptr @hook
  %bits = ptrtoint ptr %f to i64
  %unknown = inttoptr i64 %bits to ptr
  %y = call i32 %f(i32 %b)
  %is.zero = icmp eq i32 %a, 0
  %g = select i1 %is.zero, ptr @double, ptr %unknown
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
