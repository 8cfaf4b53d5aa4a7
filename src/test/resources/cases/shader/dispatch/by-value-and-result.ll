; The target gets a copy of a byval argument, and writes its result through sret.
; IN: 0 5
; OUT: 605
target triple = "spirv-unknown-vulkan1.3-compute"

define internal void @change(ptr sret({ i32 }) %result, ptr byval({ i32 }) %own) {
  %x = load i32, ptr %own
  %y = add i32 %x, 1
  store i32 %y, ptr %own
  %z = load i32, ptr %own
  store i32 %z, ptr %result
  ret void
}

define internal void @clear(ptr sret({ i32 }) %result, ptr byval({ i32 }) %own) {
  store i32 0, ptr %result
  ret void
}

define internal i32 @run(i32 %a, i32 %b) {
  %argument = alloca { i32 }
  %result = alloca { i32 }
  store i32 %b, ptr %argument
  %is.zero = icmp eq i32 %a, 0
  %f = select i1 %is.zero, ptr @change, ptr @clear
  call void %f(ptr sret({ i32 }) %result, ptr byval({ i32 }) %argument)
  %kept = load i32, ptr %argument
  %new = load i32, ptr %result
  %hundreds = mul i32 %new, 100
  %r = add i32 %hundreds, %kept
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
