; The library's functions have private ones, whose names a program may use too.
; IN: 0x3234
; OUT: 42 7
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %number = call i32 @strtoll(ptr addrspace(1) %in, ptr null, i32 10)
  store i32 %number, ptr addrspace(1) %out
  %own = call i32 @parse()
  %second = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %own, ptr addrspace(1) %second
  ret void
}

define internal i32 @parse() {
  ret i32 7
}

declare i32 @strtoll(ptr addrspace(1), ptr, i32)
