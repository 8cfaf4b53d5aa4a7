; Constructors and destructors become kernels for the host to launch. Lower priorities start first.
; FLAGS: -O2
; HAS: OpEntryPoint Kernel \S+ "spirv\$device\$init"
; HAS: OpEntryPoint Kernel \S+ "spirv\$device\$fini"
; HAS: OpFunctionCall %void %early\n.*OpFunctionCall %void %late
; LACKS: llvm.global
target triple = "spirv64-unknown-unknown"

@llvm.global_ctors = appending addrspace(1) global [2 x { i32, ptr, ptr }] [
    { i32, ptr, ptr } { i32 200, ptr @late, ptr null }, { i32, ptr, ptr } { i32 100, ptr @early, ptr null }]
@llvm.global_dtors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 100, ptr @late, ptr null }]

define internal spir_func void @early() {
  ret void
}

define internal spir_func void @late() {
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  ret void
}
