; Pointers may be in initializers and in memory, and be compared with null.
; OUT: 321
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%node = type { i32, ptr addrspace(10) }

@pair = internal addrspace(10) global [2 x %node] [%node { i32 1, ptr addrspace(10) null }, %node { i32 2, ptr addrspace(10) @pair }]
@third = internal addrspace(10) global %node { i32 3, ptr addrspace(10) getelementptr (%node, ptr addrspace(10) @pair, i32 1) }

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  br label %loop
loop:
  %node = phi ptr addrspace(10) [ @third, %0 ], [ %next, %loop ]
  %sum = phi i32 [ 0, %0 ], [ %new, %loop ]
  %value = load i32, ptr addrspace(10) %node
  %tens = mul i32 %sum, 10
  %new = add i32 %tens, %value
  %link = getelementptr %node, ptr addrspace(10) %node, i32 0, i32 1
  %next = load ptr addrspace(10), ptr addrspace(10) %link
  %more = icmp ne ptr addrspace(10) %next, null
  br i1 %more, label %loop, label %done
done:
  store i32 %new, ptr addrspace(11) %out
  ret void
}
