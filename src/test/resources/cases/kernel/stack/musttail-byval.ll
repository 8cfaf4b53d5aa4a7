; A marked tail call takes no stack although an address has escaped, and may swap its byval arguments.
; FLAGS: --stack-size=4
; IN: 7
; OUT: 283
target triple = "spirv64"

%row = type [200 x i32]

define internal i32 @swap(ptr byval(%row) %a, ptr byval(%row) %b, ptr %seen, i32 %n) {
  store ptr %a, ptr %seen
  %index = urem i32 %n, 2
  %cell = getelementptr i32, ptr %a, i32 %index
  %x = load i32, ptr %cell
  %y = load i32, ptr %b
  %scaled = mul i32 %x, 3
  %mixed = add i32 %scaled, %y
  store i32 %mixed, ptr %cell
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  ret i32 %mixed
more:
  %less = sub i32 %n, 1
  %result = musttail call i32 @swap(ptr byval(%row) %b, ptr byval(%row) %a, ptr %seen, i32 %less)
  ret i32 %result
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %a = alloca %row
  %b = alloca %row
  %seen = alloca ptr
  store [2 x i32] [i32 1, i32 2], ptr %a
  store [2 x i32] [i32 3, i32 4], ptr %b
  %result = call i32 @swap(ptr byval(%row) %a, ptr byval(%row) %b, ptr %seen, i32 %n)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
