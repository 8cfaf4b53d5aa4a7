; The first version with target types and memory(...). Made into bitcode by: llvm-as-16 llvm16.ll
target triple = "spir"

@a = extern_weak global i32
@wide = global i128 zext (i64 mul nsw (i64 ptrtoint (ptr @a to i64), i64 3) to i128)

define <2 x i32> @masked(ptr nocapture readonly %p, <2 x i1> %mask, target("spirv.Event") %event) memory(argmem: read) {
  %loaded = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %p, i32 8, <2 x i1> %mask, <2 x i32> undef)
  %swapped = shufflevector <2 x i32> %loaded, <2 x i32> undef, <2 x i32> <i32 1, i32 undef>
  ret <2 x i32> %swapped
}

declare <2 x i32> @llvm.masked.load.v2i32.p0(ptr, i32, <2 x i1>, <2 x i32>)
declare void @writes() memory(inaccessiblemem: write)
