; The three slots have one type. The second calls the first, with no cycle. The third is never called, so it goes, and
; its import with it.
; LACKS: never|missing
; IN: 1 6
; OUT: 1012
target triple = "spirv-unknown-vulkan1.3-compute"

@_ZTV1A = linkonce_odr constant [5 x ptr] [ptr null, ptr null, ptr @a.value, ptr @more, ptr @never]
@_ZTV1B = linkonce_odr constant [5 x ptr] [ptr null, ptr null, ptr @b.value, ptr @more, ptr @never]

declare i32 @missing(ptr)

define linkonce_odr i32 @a.value(ptr %this, i32 %x) {
  ret i32 %x
}

define linkonce_odr i32 @b.value(ptr %this, i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define linkonce_odr i32 @more(ptr %this, i32 %x) {
  %table = load ptr, ptr %this
  %f = load ptr, ptr %table
  %y = call i32 %f(ptr %this, i32 %x)
  %r = add i32 %y, 1000
  ret i32 %r
}

define linkonce_odr i32 @never(ptr %this, i32 %x) {
  %r = call i32 @missing(ptr %this)
  ret i32 %r
}

define internal i32 @run(i32 %a, i32 %b) {
  %first = alloca { ptr }
  %second = alloca { ptr }
  store ptr getelementptr (i8, ptr @_ZTV1A, i32 16), ptr %first
  store ptr getelementptr (i8, ptr @_ZTV1B, i32 16), ptr %second
  %is.zero = icmp eq i32 %a, 0
  %object = select i1 %is.zero, ptr %first, ptr %second
  %table = load ptr, ptr %object
  %slot = getelementptr i8, ptr %table, i32 8
  %f = load ptr, ptr %slot
  %r = call i32 %f(ptr %object, i32 %b)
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
