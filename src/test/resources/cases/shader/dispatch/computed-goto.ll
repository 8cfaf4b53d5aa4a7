; A table of labels, a table of their differences, a numbered label, and a target that is listed twice.
; IN: 1 5
; OUT: 1018
target triple = "spirv-unknown-vulkan1.3-compute"

@labels = internal constant [2 x ptr] [ptr blockaddress(@run, %add), ptr blockaddress(@run, %triple)]
@distances = internal constant [2 x i16] [i16 0, i16 trunc (i64 sub (
    i64 ptrtoint (ptr blockaddress(@run, %0) to i64), i64 ptrtoint (ptr blockaddress(@run, %plain) to i64)) to i16)]

define internal i32 @run(i32 %a, i32 %b) {
entry:
  %place = getelementptr ptr, ptr @labels, i32 %a
  %first = load ptr, ptr %place
  br label %jump
jump:
  %to = phi ptr [ %first, %entry ], [ blockaddress(@run, %add), %triple ]
  %x = phi i32 [ %b, %entry ], [ %tripled, %triple ]
  indirectbr ptr %to, [label %add, label %triple, label %add]
triple:
  %tripled = mul i32 %x, 3
  br label %jump
add:
  %old = phi i32 [ %x, %jump ], [ %x, %jump ]
  %sum = add i32 %old, 3
  %distance.place = getelementptr i16, ptr @distances, i32 %a
  %distance = load i16, ptr %distance.place
  %last = getelementptr i8, ptr blockaddress(@run, %plain), i16 %distance
  indirectbr ptr %last, [label %plain, label %0]
0:
  %more = add i32 %sum, 1000
  ret i32 %more
plain:
  ret i32 %sum
}

@name = private constant [7 x i8] c"buffer\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %in = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in, i32 0)
  %a = load i32, ptr addrspace(11) %first
  %second = getelementptr i32, ptr addrspace(11) %first, i32 1
  %b = load i32, ptr addrspace(11) %second
  %result = call i32 @run(i32 %a, i32 %b)
  %place = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 0)
  store i32 %result, ptr addrspace(11) %place
  ret void
}
