; A trap inside a callee's loop ends the invocation, also where the caller is in a loop.
; IN: 2 3 7
; OUT: 1 3 0xdeadbeef 0xdeadbeef
target triple = "spirv-unknown-vulkan1.3-compute"

define internal i32 @sumBelow(i32 %limit) noinline {
entry:
  br label %round
round:
  %i = phi i32 [ 0, %entry ], [ %next, %fine ]
  %sum = phi i32 [ 0, %entry ], [ %more, %fine ]
  %far = icmp ugt i32 %i, 4
  br i1 %far, label %fail, label %fine
fail:
  call void @llvm.trap()
  unreachable
fine:
  %more = add i32 %sum, %i
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %limit
  br i1 %again, label %round, label %done
done:
  ret i32 %more
}

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
entry:
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  br label %round
round:
  %i = phi i32 [ 0, %entry ], [ %next, %round ]
  %from = getelementptr i32, ptr addrspace(11) %in, i32 %i
  %limit = load i32, ptr addrspace(11) %from
  %sum = call i32 @sumBelow(i32 %limit)
  %to = getelementptr i32, ptr addrspace(11) %out, i32 %i
  store i32 %sum, ptr addrspace(11) %to
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %round, label %done
done:
  %out3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 1, ptr addrspace(11) %out3, align 4
  ret void
}
