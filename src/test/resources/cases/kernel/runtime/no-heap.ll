; There is no heap.
; FLAGS: --entry=test
; REFUSES: '@malloc' is not defined
target triple = "spirv64"

define void @test() {
  %block = call ptr addrspace(1) @malloc(i64 4)
  call void @free(ptr addrspace(1) %block)
  ret void
}

declare ptr addrspace(1) @malloc(i64)
declare void @free(ptr addrspace(1))
