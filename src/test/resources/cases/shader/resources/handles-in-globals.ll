; Unoptimised HLSL keeps each handle in a global, which leaves no trace. A resource that is not accessed takes no binding.
; HAS: OpDecorate %Out Binding 0
; LACKS: Private|Idle
; OUT: 3
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@Idle = internal global { %words } poison
@Buffer = internal global { %words } poison
@idle.name = private constant [5 x i8] c"Idle\00"
@name = private constant [4 x i8] c"Out\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %idle = call %words @llvm.spv.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr @idle.name)
  store %words %idle, ptr @Idle
  %handle = call %words @llvm.spv.resource.handlefromimplicitbinding(i32 1, i32 0, i32 1, i32 0, ptr @name)
  store %words %handle, ptr @Buffer
  call void @write(i32 3)
  ret void
}

define internal void @write(i32 %x) noinline {
  %handle = load %words, ptr @Buffer
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %handle, i32 0)
  store i32 %x, ptr addrspace(11) %to
  ret void
}
