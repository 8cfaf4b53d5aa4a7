; A frozen value is one value, even where a driver can see that it came from poison.
; IN: 3
; OUT: 3 3 3 3
target triple = "spirv64"

define internal i32 @cancel(i32 %frozen, i32 %x) {
  %sum = add i32 %frozen, %x
  %rest = sub i32 %sum, %frozen
  ret i32 %rest
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %in0 = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x0 = load i32, ptr addrspace(1) %in0
  %unset = alloca i32
  %shifted = shl i32 %x0, 40
  %a = freeze i32 %shifted
  %ra = call i32 @cancel(i32 %a, i32 %x0)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %ra, ptr addrspace(1) %out0, align 4
  %converted = fptosi float 1.0e10 to i32
  %b = freeze i32 %converted
  %rb = call i32 @cancel(i32 %b, i32 %x0)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %rb, ptr addrspace(1) %out1, align 4
  %loaded = load i32, ptr %unset
  %c = freeze i32 %loaded
  %rc = call i32 @cancel(i32 %c, i32 %x0)
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %rc, ptr addrspace(1) %out2, align 4
  %beyond = add i32 4, 5
  %lane = extractelement <3 x i32> <i32 1, i32 2, i32 3>, i32 %beyond
  %d = freeze i32 %lane
  %rd = call i32 @cancel(i32 %d, i32 %x0)
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %rd, ptr addrspace(1) %out3, align 4
  ret void
}
