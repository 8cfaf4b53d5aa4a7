; FIRST: order-blocks
target triple = "spirv64"

@table = internal addrspace(1) constant [3 x ptr] [ptr @increment, ptr @double, ptr @other.type]

declare float @missing(float)

define internal i32 @increment(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define internal i32 @double(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define internal float @other.type(float %x) {
  %r = call float @missing(float %x)
  ret float %r
}

define spir_kernel void @test(ptr addrspace(1) %out, i32 %i) {
  %place = getelementptr ptr, ptr addrspace(1) @table, i32 %i
  %f = load ptr, ptr addrspace(1) %place
  %once = call i32 %f(i32 %i)
  %twice = call i32 %f(i32 %once)
  store i32 %twice, ptr addrspace(1) %out
  ret void
}
