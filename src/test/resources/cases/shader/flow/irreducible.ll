; A cycle that is entered at either of two blocks, here at the second: 7, 21, 22, 66, 67, 201.
; IN: 7
; OUT: 201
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
  %odd = trunc i32 %n to i1
  br i1 %odd, label %triple, label %increment
increment:
  %a = phi i32 [ %n, %entry ], [ %tripled, %triple ]
  %incremented = add i32 %a, 1
  br label %triple
triple:
  %b = phi i32 [ %n, %entry ], [ %incremented, %increment ]
  %tripled = mul i32 %b, 3
  %small = icmp ult i32 %tripled, 100
  br i1 %small, label %increment, label %done
done:
  store i32 %tripled, ptr addrspace(11) %result, align 4
  ret void
}
