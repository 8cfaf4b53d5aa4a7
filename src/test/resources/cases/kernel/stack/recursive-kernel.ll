; A kernel may be in a cycle, beside an exported function with another result.
; IN: 3
; TEXT-ONLY: llvm-as refuses a call of a kernel
; OUT: 0 1 4 9
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %square = call i32 @square_after_rest(ptr addrspace(1) %out, i32 %n)
  %cell = getelementptr i32, ptr addrspace(1) %out, i32 %n
  store i32 %square, ptr addrspace(1) %cell
  ret void
}

define i32 @square_after_rest(ptr addrspace(1) %out, i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %end, label %more
more:
  %less = sub i32 %n, 1
  store i32 %less, ptr addrspace(1) %out
  call spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %out)
  br label %end
end:
  %square = mul i32 %n, %n
  ret i32 %square
}
