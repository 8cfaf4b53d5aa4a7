; The three slots have one type. The second calls the first, with no cycle. The third is never called, so it goes, and
; its import with it.
; LACKS: never|missing
; IN: 1 6
; OUT: 1012
target triple = "spirv64"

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

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = load i32, ptr addrspace(1) %in
  %second = getelementptr i32, ptr addrspace(1) %in, i32 1
  %b = load i32, ptr addrspace(1) %second
  %result = call i32 @run(i32 %a, i32 %b)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
