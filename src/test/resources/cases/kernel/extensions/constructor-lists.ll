; FLAGS: --spirv-ext=+SPV_INTEL_function_pointers
; HAS: LinkageAttributes "llvm.global_ctors" Export
; HAS: OpConstantFunctionPointerINTEL
; HAS: "spirv\$device\$init"
target triple = "spirv64"

@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @c, ptr null }]
define void @c() { ret void }
