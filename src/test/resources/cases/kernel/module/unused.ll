; From -O1, what nothing uses goes, unless a list or its linkage keeps it.
; FLAGS: -O1
; HAS: OpName \S+ "pinned"
; HAS: OpName \S+ "exported"
; HAS: OpName \S+ "reached"
; LACKS: unused
; LACKS: OpIMul
target triple = "spirv64-unknown-unknown"

@pinned = internal addrspace(1) global i32 1
@reached = internal addrspace(1) global i32 2
@exported = addrspace(1) global ptr addrspace(1) @reached
@unused.variable = internal addrspace(1) global i32 3
@llvm.compiler.used = appending addrspace(1) global [1 x ptr addrspace(1)] [ptr addrspace(1) @pinned], section "llvm.metadata"

define linkonce_odr spir_func void @unused.function() {
  store i32 0, ptr addrspace(1) @unused.variable
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %square = mul i32 %n, %n
  %count = call i32 @llvm.ctpop(i32 %square)
  ret void
}
