; A reduction goes lane by lane. A masked store branches around each lane that may be off.
target triple = "spirv64"

define i32 @f(<2 x i32> %v, ptr addrspace(1) %p, <2 x i1> %mask) {
  %sum = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %v)
  call void @llvm.masked.store.v2i32.p1(<2 x i32> %v, ptr addrspace(1) align 8 %p, <2 x i1> %mask)
  ret i32 %sum
}
