; Constant 0 is the size of the workgroup and of a shared array, and constant 1 that of a local array. Each array is summed.
; HAS: BuiltIn WorkgroupSize
; HAS: OpSpecConstantOp %uint IMul
; OUT: 4 6 15
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@tile = external addrspace(3) global [0 x { i32, i32 }], !spirula.length !{i32 0, i32 4}

declare i32 @__spirv_SpecConstant(i32, i32)

define internal i32 @sum.shared(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %slot = getelementptr { i32, i32 }, ptr addrspace(3) @tile, i32 %i, i32 1
  %x = load i32, ptr addrspace(3) %slot
  %more = add i32 %sum, %x
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %more
}

define internal i32 @count.up(ptr %array, i32 %n) {
entry:
  br label %fill
fill:
  %i = phi i32 [ 0, %entry ], [ %next, %fill ]
  %next = add i32 %i, 1
  %to = getelementptr i32, ptr %array, i32 %i
  store i32 %next, ptr %to
  %again = icmp ult i32 %next, %n
  br i1 %again, label %fill, label %add
add:
  %left = phi i32 [ %n, %fill ], [ %k, %add ]
  %sum = phi i32 [ 0, %fill ], [ %more, %add ]
  %k = sub i32 %left, 1
  %from = getelementptr i32, ptr %array, i32 %k
  %x = load i32, ptr %from
  %more = add i32 %sum, %x
  %ends = icmp eq i32 %k, 0
  br i1 %ends, label %done, label %add
done:
  ret i32 %more
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" "spirula.numthreads.ids"="0" {
  %out.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.buffer, i32 0)
  %n = call i32 @__spirv_SpecConstant(i32 1, i32 5)
  %own = alloca i32, i32 %n
  call void @llvm.lifetime.start(ptr %own)
  %size = call i32 @llvm.spv.workgroup.size(i32 0)
  %self = call i32 @llvm.spv.thread.id.in.group(i32 0)
  %slot = getelementptr { i32, i32 }, ptr addrspace(3) @tile, i32 %self, i32 1
  store i32 %self, ptr addrspace(3) %slot
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %shared = call i32 @sum.shared(i32 %size)
  %private = call i32 @count.up(ptr %own, i32 %n)
  %out.0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %size, ptr addrspace(11) %out.0
  %out.1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %shared, ptr addrspace(11) %out.1
  %out.2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %private, ptr addrspace(11) %out.2
  ret void
}
