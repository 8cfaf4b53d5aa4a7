; An entry point runs the constructors first, by priority.
; OUT: 30
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"B\00"
@state = internal addrspace(10) global i32 0
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [
    { i32, ptr, ptr } { i32 200, ptr @scale, ptr null }, { i32, ptr, ptr } { i32 100, ptr @start, ptr null }]

define internal void @start() {
  store i32 3, ptr addrspace(10) @state
  ret void
}

define internal void @scale() {
  %old = load i32, ptr addrspace(10) @state
  %new = mul i32 %old, 10
  store i32 %new, ptr addrspace(10) @state
  ret void
}

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %n = load i32, ptr addrspace(10) @state
  store i32 %n, ptr addrspace(11) %out
  ret void
}
