; One closure holds a pointer and the other a number from the host. Each is handed to a call that may reach either body.
; IN: 3 40
; OUT: 43
target triple = "spirv-unknown-vulkan1.3-compute"

define internal i32 @by.reference(ptr %closure) {
  %place = load ptr, ptr %closure
  %x = load i32, ptr %place
  ret i32 %x
}

define internal i32 @by.value(ptr %closure) {
  %x = load i32, ptr %closure
  ret i32 %x
}

define internal i32 @invoke(ptr %f, ptr %closure) {
  %r = call i32 %f(ptr %closure)
  ret i32 %r
}

define internal i32 @run(i32 %a, i32 %b) {
  %captured = alloca i32
  %first = alloca { ptr }
  %second = alloca { i32, i32 }, align 8
  store volatile i32 %a, ptr %captured
  store volatile ptr %captured, ptr %first
  store volatile i32 %b, ptr %second
  %x = call i32 @invoke(ptr @by.reference, ptr %first)
  %y = call i32 @invoke(ptr @by.value, ptr %second)
  %r = add i32 %x, %y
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
