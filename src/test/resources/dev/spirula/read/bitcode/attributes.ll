; Every attribute that the IR keeps, among others in each encoding that must be passed over.
target triple = "spirv64-unknown-unknown"

%pair = type { i32, i32 }

declare void @pointers(ptr sret(%pair) align 8, ptr, ptr byval(i64) noundef, ptr byref([2 x i8]) dereferenceable(2))
declare noalias align 16 dereferenceable_or_null(4) ptr @access(ptr readonly captures(none), ptr readnone captures(address), ptr writeonly noalias)
declare signext range(i8 -3, 5) i8 @ranges(i16 range(i16 1, 2) zeroext "after"="range", i128 range(i128 -1, 36893488147419103232) "after"="wide")
declare void @lists(ptr initializes((0, 4), (8, 12)) "after"="list", float nofpclass(nan inf), ptr inalloca(i32))
declare void @no.memory() memory(none)
declare void @reads() memory(read)
declare void @reads.arguments() memory(argmem: read, inaccessiblemem: read)
declare void @writes() memory(read, argmem: write)
declare void @writes.errno() memory(errnomem: write)
declare void @inlined() alwaysinline convergent nounwind uwtable(sync) alignstack(8) vscale_range(1, 2)

define void @caller(ptr %p) #0 {
  %1 = call signext i8 @ranges(i16 zeroext 1, i128 0) #1
  call void asm "", "=*m"(ptr elementtype(i32) %p)
  call void @llvm.memset.p0.i32(ptr align 4 %p, i8 0, i32 8, i1 false)
  ret void
}

declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)

attributes #0 = { noinline optnone "alone" "key"="value" "é"="a b" }
attributes #1 = { convergent memory(none) }
