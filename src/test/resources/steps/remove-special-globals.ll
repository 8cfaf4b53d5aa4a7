; The list goes, and so does the annotation's text that only the list used. The ordinary member stays.
target triple = "spirv64"

@kept = internal addrspace(1) global i32 0
@text = private addrspace(1) constant [4 x i8] c"hot\00", section "llvm.metadata"
@llvm.compiler.used = appending global [2 x ptr addrspace(1)] [ptr addrspace(1) @kept, ptr addrspace(1) @text]
