; A library may use function pointers that stay inside it, and may import what never gets one.
; IMPORTS: log
; HAS: OpSwitch
target triple = "spirv64"

@table = internal addrspace(1) constant [2 x ptr] [ptr @increment, ptr @double]

declare void @log(ptr)

define internal i32 @increment(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define internal i32 @double(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define i32 @step(i32 %which, i32 %x, ptr %note) {
  call void @log(ptr %note)
  %place = getelementptr ptr, ptr addrspace(1) @table, i32 %which
  %f = load ptr, ptr addrspace(1) %place
  %r = call i32 %f(i32 %x)
  ret i32 %r
}
