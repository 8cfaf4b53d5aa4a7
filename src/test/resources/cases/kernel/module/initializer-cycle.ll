; Variables may point to each other and to themselves, and a later store to such a place stays.
; IN: 0
; OUT: 0x14 0xa 0x1 0x0
target triple = "spirv64"

%node = type { i32, ptr addrspace(1) }
@a = addrspace(1) global %node { i32 10, ptr addrspace(1) @b }
@b = addrspace(1) constant %node { i32 20, ptr addrspace(1) @a }
@self = internal global [2 x ptr] [ptr getelementptr (ptr, ptr @self, i64 1), ptr @self]

define ptr addrspace(1) @next(ptr addrspace(1) %node) noinline {
  %at = getelementptr %node, ptr addrspace(1) %node, i32 0, i32 1
  %next = load ptr addrspace(1), ptr addrspace(1) %at
  ret ptr addrspace(1) %next
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %second = call ptr addrspace(1) @next(ptr addrspace(1) @a)
  %third = call ptr addrspace(1) @next(ptr addrspace(1) %second)
  %v = load i32, ptr addrspace(1) %second
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %v, ptr addrspace(1) %out0, align 4
  %w = load i32, ptr addrspace(1) %third
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %w, ptr addrspace(1) %out1, align 4
  %p = load ptr, ptr @self
  %q = load ptr, ptr %p
  %back = icmp eq ptr %q, @self
  %z = zext i1 %back to i32
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %z, ptr addrspace(1) %out2, align 4
  store ptr addrspace(1) null, ptr addrspace(1) getelementptr (%node, ptr addrspace(1) @a, i32 0, i32 1)
  %none = call ptr addrspace(1) @next(ptr addrspace(1) @a)
  %bits = ptrtoint ptr addrspace(1) %none to i32
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %bits, ptr addrspace(1) %out3, align 4
  ret void
}
