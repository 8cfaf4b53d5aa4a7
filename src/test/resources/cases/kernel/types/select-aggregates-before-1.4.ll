; Before SPIR-V 1.4 a select takes no aggregate, small or large.
; VALIDATE: spv1.2
; IN: 1 7
; OUT: 7 2 0 7
target triple = "spirv64v1.2-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %word = load i32, ptr addrspace(1) %in
  %yes = icmp ne i32 %word, 0
  %seven.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %seven = load i32, ptr addrspace(1) %seven.at
  %small = insertvalue { i32, [2 x i32] } { i32 1, [2 x i32] [i32 2, i32 0] }, i32 %seven, 0
  %chosen = select i1 %yes, { i32, [2 x i32] } %small, { i32, [2 x i32] } zeroinitializer
  store { i32, [2 x i32] } %chosen, ptr addrspace(1) %out
  %large = insertvalue [100 x i32] zeroinitializer, i32 %seven, 99
  %picked = select i1 %yes, [100 x i32] %large, [100 x i32] zeroinitializer
  %last = extractvalue [100 x i32] %picked, 99
  %last.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %last, ptr addrspace(1) %last.at
  ret void
}
