; A copy is split into members, which become SSA values with a phi. An array with a run-time index stays in memory.
target triple = "spirv-unknown-vulkan1.3-compute"

@source = internal addrspace(10) global { i32, float } { i32 1, float 2.0 }

declare void @llvm.memcpy.p0.p10.i32(ptr, ptr addrspace(10), i32, i1)

define i32 @f(i1 %c, i32 %i) {
entry:
  %pair = alloca { i32, float }
  %array = alloca [4 x i32]
  call void @llvm.memcpy.p0.p10.i32(ptr align 4 %pair, ptr addrspace(10) align 4 @source, i32 8, i1 false)
  br i1 %c, label %then, label %join
then:
  store i32 5, ptr %pair
  br label %join
join:
  %first = load i32, ptr %pair
  %element = getelementptr i32, ptr %array, i32 %i
  store i32 %first, ptr %element
  ret i32 %first
}
