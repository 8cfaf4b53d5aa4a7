; A library has no entry point to fill a workgroup variable, so the variable keeps its zero.
; VALIDATE: spv1.6
; HAS: OpVariable \S+ Workgroup %
target triple = "spirv-unknown-vulkan1.3-library"

@count = internal addrspace(3) global i32 0

define i32 @next() {
  %old = atomicrmw add ptr addrspace(3) @count, i32 1 monotonic
  ret i32 %old
}
