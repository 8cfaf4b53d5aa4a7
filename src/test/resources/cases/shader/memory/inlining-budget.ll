; Calls that would grow a millionfold stay calls, and pass their pointers as integers.
; HAS: OpFunctionCall
; HAS: OpVariable \S+ Private
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %local = alloca i32
  store i32 0, ptr %local
  call void @f1(ptr %local)
  %x = load i32, ptr %local
  store i32 %x, ptr addrspace(11) %out
  ret void
}

define internal void @f1(ptr %p) {
  call void @f2(ptr %p)
  call void @f2(ptr %p)
  call void @f2(ptr %p)
  call void @f2(ptr %p)
  call void @f2(ptr %p)
  call void @f2(ptr %p)
  call void @f2(ptr %p)
  call void @f2(ptr %p)
  ret void
}

define internal void @f2(ptr %p) {
  call void @f3(ptr %p)
  call void @f3(ptr %p)
  call void @f3(ptr %p)
  call void @f3(ptr %p)
  call void @f3(ptr %p)
  call void @f3(ptr %p)
  call void @f3(ptr %p)
  call void @f3(ptr %p)
  ret void
}

define internal void @f3(ptr %p) {
  call void @f4(ptr %p)
  call void @f4(ptr %p)
  call void @f4(ptr %p)
  call void @f4(ptr %p)
  call void @f4(ptr %p)
  call void @f4(ptr %p)
  call void @f4(ptr %p)
  call void @f4(ptr %p)
  ret void
}

define internal void @f4(ptr %p) {
  call void @f5(ptr %p)
  call void @f5(ptr %p)
  call void @f5(ptr %p)
  call void @f5(ptr %p)
  call void @f5(ptr %p)
  call void @f5(ptr %p)
  call void @f5(ptr %p)
  call void @f5(ptr %p)
  ret void
}

define internal void @f5(ptr %p) {
  call void @f6(ptr %p)
  call void @f6(ptr %p)
  call void @f6(ptr %p)
  call void @f6(ptr %p)
  call void @f6(ptr %p)
  call void @f6(ptr %p)
  call void @f6(ptr %p)
  call void @f6(ptr %p)
  ret void
}

define internal void @f6(ptr %p) {
  call void @f7(ptr %p)
  call void @f7(ptr %p)
  call void @f7(ptr %p)
  call void @f7(ptr %p)
  call void @f7(ptr %p)
  call void @f7(ptr %p)
  call void @f7(ptr %p)
  call void @f7(ptr %p)
  ret void
}

define internal void @f7(ptr %p) {
  call void @f8(ptr %p)
  call void @f8(ptr %p)
  call void @f8(ptr %p)
  call void @f8(ptr %p)
  call void @f8(ptr %p)
  call void @f8(ptr %p)
  call void @f8(ptr %p)
  call void @f8(ptr %p)
  ret void
}

define internal void @f8(ptr %p) {
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  ret void
}
