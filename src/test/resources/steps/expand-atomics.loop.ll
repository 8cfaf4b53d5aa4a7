; SPIR-V has no atomic nand, so it becomes a compare-exchange loop. The atomic add stays.
target triple = "spirv64"

define i32 @f(ptr addrspace(1) %p, i32 %v) {
  %nand = atomicrmw nand ptr addrspace(1) %p, i32 %v seq_cst
  %add = atomicrmw add ptr addrspace(1) %p, i32 %nand seq_cst
  ret i32 %add
}
