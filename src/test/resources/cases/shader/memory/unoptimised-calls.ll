; Unoptimised code keeps its pointers in allocas and passes them on. Inlining and promotion leave no variable.
; LACKS: OpFunctionCall|OpVariable \S+ Function
; IN: 5
; OUT: 15 5
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %pair = alloca { i32, i32 }
  %n = load i32, ptr addrspace(11) %in
  %second = getelementptr { i32, i32 }, ptr %pair, i32 0, i32 1
  store i32 0, ptr %pair
  store i32 %n, ptr %second
  %sum = call i32 @triangle(ptr byval({ i32, i32 }) %pair)
  %kept = load i32, ptr %second
  store i32 %sum, ptr addrspace(11) %out
  %out.1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %kept, ptr addrspace(11) %out.1
  ret void
}

define internal i32 @triangle(ptr byval({ i32, i32 }) %pair) noinline optnone {
  %pair.addr = alloca ptr
  store ptr %pair, ptr %pair.addr
  br label %loop
loop:
  %p = load ptr, ptr %pair.addr
  %count = getelementptr i8, ptr %p, i32 4
  %n = load i32, ptr %count
  %sum = load i32, ptr %p
  %new = add i32 %sum, %n
  store i32 %new, ptr %p
  %less = sub i32 %n, 1
  store i32 %less, ptr %count
  %done = icmp eq i32 %less, 0
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %new
}
