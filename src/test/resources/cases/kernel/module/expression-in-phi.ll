; A constant expression in a phi is computed once in a predecessor that has two edges to it.
; IN: 2
; OUT: 20
target triple = "spirv64-unknown-unknown"

@pair = internal addrspace(1) global [2 x i32] [i32 10, i32 20]

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %n = load i32, ptr addrspace(1) %in
  switch i32 %n, label %other [ i32 1, label %join
                                i32 2, label %join ]
other:
  br label %join
join:
  %held = phi { i32, ptr addrspace(1) }
      [ { i32 1, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @pair, i64 4) }, %entry ],
      [ { i32 1, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @pair, i64 4) }, %entry ],
      [ { i32 0, ptr addrspace(1) @pair }, %other ]
  %at = extractvalue { i32, ptr addrspace(1) } %held, 1
  %r = load i32, ptr addrspace(1) %at
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}
