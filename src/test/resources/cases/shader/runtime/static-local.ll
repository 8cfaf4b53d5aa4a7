; An invocation has its own static local variables, and initializes each once.
; OUT: 1 1 0
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

@guard = internal addrspace(10) global i64 0

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %first = call i32 @__cxa_guard_acquire(ptr addrspace(10) @guard)
  call void @__cxa_guard_abort(ptr addrspace(10) @guard)
  %second = call i32 @__cxa_guard_acquire(ptr addrspace(10) @guard)
  call void @__cxa_guard_release(ptr addrspace(10) @guard)
  %third = call i32 @__cxa_guard_acquire(ptr addrspace(10) @guard)
  %one = insertelement <3 x i32> poison, i32 %first, i32 0
  %two = insertelement <3 x i32> %one, i32 %second, i32 1
  %all = insertelement <3 x i32> %two, i32 %third, i32 2
  store <3 x i32> %all, ptr addrspace(11) %out, align 4
  ret void
}

declare i32 @__cxa_guard_acquire(ptr addrspace(10))
declare void @__cxa_guard_abort(ptr addrspace(10))
declare void @__cxa_guard_release(ptr addrspace(10))
