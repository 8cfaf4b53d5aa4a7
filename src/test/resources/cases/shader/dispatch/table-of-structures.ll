; Each column of a table has targets of its own, so the call in @outer closes no cycle.
; IN: 1 20
; OUT: 140
; LACKS: Int64
target triple = "spirv-unknown-vulkan1.3-compute"

%row = type { ptr, i32, ptr }
@rows = internal constant [2 x %row] [%row { ptr @outer, i32 0, ptr @increment }, %row { ptr @outer, i32 1, ptr @double }]
@chosen = internal global i32 0

define internal i32 @increment(i32 %x) {
  %r = add i32 %x, 1
  ret i32 %r
}

define internal i32 @double(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define internal i32 @outer(i32 %x) {
  %i = load i32, ptr @chosen
  %place = getelementptr [2 x %row], ptr @rows, i32 0, i32 %i, i32 2
  %inner = load ptr, ptr %place
  %y = call i32 %inner(i32 %x)
  %r = add i32 %y, 100
  ret i32 %r
}

define internal i32 @run(i32 %a, i32 %b) {
  %place = getelementptr [2 x %row], ptr @rows, i32 0, i32 %a
  %key.place = getelementptr %row, ptr %place, i32 0, i32 1
  %key = load i32, ptr %key.place
  store i32 %key, ptr @chosen
  %f = load ptr, ptr %place
  %r = call i32 %f(i32 %b)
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
