; Pointers may be members of values, which phis, selects and calls carry.
; IN: 0
; OUT: 8
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@global = internal global i32 70

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %local = alloca i32
  %c = load i32, ptr addrspace(11) %in
  store i32 5, ptr %local
  %own = call { ptr, i32 } @wrap(ptr %local)
  %zero = icmp eq i32 %c, 0
  %either = select i1 %zero, { ptr, i32 } %own, { ptr, i32 } { ptr @global, i32 1 }
  %p = extractvalue { ptr, i32 } %either, 0
  %n = extractvalue { ptr, i32 } %either, 1
  %x = load i32, ptr %p
  %sum = add i32 %x, %n
  store i32 %sum, ptr addrspace(11) %out
  ret void
}

define internal { ptr, i32 } @wrap(ptr %p) noinline {
  %r = insertvalue { ptr, i32 } { ptr poison, i32 3 }, ptr %p, 0
  ret { ptr, i32 } %r
}
