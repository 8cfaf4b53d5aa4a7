; Cases fall through, continue the loop and leave it: the sum goes 0, 11, 21, 21, 121, and i = 4 ends it.
; IN: 0
; OUT: 121
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [7 x i8] c"buffer\00"

define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %in = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %source = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in, i32 0)
  %n = load i32, ptr addrspace(11) %source, align 4
  %result = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 0)
  br label %loop
loop:
  %i = phi i32 [ %n, %entry ], [ %following, %loop ], [ %following, %second ], [ %following, %other ]
  %sum = phi i32 [ 0, %entry ], [ %sum, %loop ], [ %ten, %second ], [ %hundred, %other ]
  %following = add i32 %i, 1
  switch i32 %i, label %other [ i32 0, label %first
                                i32 1, label %second
                                i32 2, label %loop
                                i32 4, label %done ]
first:
  %one = add i32 %sum, 1
  br label %second
second:
  %fallen = phi i32 [ %one, %first ], [ %sum, %loop ]
  %ten = add i32 %fallen, 10
  br label %loop
other:
  %hundred = add i32 %sum, 100
  br label %loop
done:
  store i32 %sum, ptr addrspace(11) %result, align 4
  ret void
}
