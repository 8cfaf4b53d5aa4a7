; A function with an array of unknown length, a cycle that it calls and a function that the cycle calls share one stack.
; IN: 5
; OUT: 7515
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define internal i32 @fill(i32 %n, i32 %value) {
entry:
  %row = alloca i32, i32 %n
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %cell = getelementptr i32, ptr %row, i32 %i
  store i32 %value, ptr %cell
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %end
end:
  %first = load i32, ptr %row
  ret i32 %first
}

define internal i32 @walk(i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret i32 0
more:
  %less = sub i32 %n, 1
  %rest = call i32 @walk(i32 %less)
  %filled = call i32 @fill(i32 %n, i32 100)
  %some = add i32 %rest, %filled
  %all = add i32 %some, %n
  ret i32 %all
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %n = load i32, ptr addrspace(11) %in
  %own = alloca i32, i32 %n
  store i32 7000, ptr %own
  %walked = call i32 @walk(i32 %n)
  %kept = load i32, ptr %own
  %result = add i32 %walked, %kept
  store i32 %result, ptr addrspace(11) %out
  ret void
}
