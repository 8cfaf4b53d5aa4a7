; A pointer is exchanged as an integer.
; IN: 7 8
; OUT: 7 8 1
target triple = "spirv64-unknown-unknown"

@slot = internal addrspace(3) global ptr addrspace(1) undef, align 8

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %second = getelementptr i32, ptr addrspace(1) %in, i64 1
  store atomic ptr addrspace(1) null, ptr addrspace(3) @slot monotonic, align 8
  atomicrmw xchg ptr addrspace(3) @slot, ptr addrspace(1) %in monotonic
  %outcome = cmpxchg ptr addrspace(3) @slot, ptr addrspace(1) %in, ptr addrspace(1) %second acq_rel acquire
  %old = extractvalue { ptr addrspace(1), i1 } %outcome, 0
  %stored = extractvalue { ptr addrspace(1), i1 } %outcome, 1
  %new = load atomic ptr addrspace(1), ptr addrspace(3) @slot monotonic, align 8
  %a = load i32, ptr addrspace(1) %old
  %b = load i32, ptr addrspace(1) %new
  %c = zext i1 %stored to i32
  store i32 %a, ptr addrspace(1) %out, align 4
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %b, ptr addrspace(1) %out1, align 4
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %c, ptr addrspace(1) %out2, align 4
  ret void
}
