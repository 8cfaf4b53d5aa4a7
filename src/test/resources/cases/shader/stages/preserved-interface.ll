; clang's -fspv-preserve-interface keeps an unused input in the interface. One that it does not list stays out.
; HAS: OpEntryPoint Fragment .*%unused
; HAS: %unused Flat
; LACKS: OpEntryPoint .*%forgotten
target triple = "spirv-unknown-vulkan1.3-pixel"

@unused = external hidden addrspace(7) externally_initialized constant i32, !spirv.Decorations !{!{i32 30, i32 0}}
@forgotten = external hidden addrspace(7) externally_initialized constant float, !spirv.Decorations !{!{i32 30, i32 1}}
@llvm.compiler.used = appending addrspace(10) global [1 x ptr] [ptr addrspacecast (ptr addrspace(7) @unused to ptr)], section "llvm.metadata"

define void @main() "hlsl.shader"="pixel" {
  ret void
}
