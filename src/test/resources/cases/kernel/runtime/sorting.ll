; qsort and bsearch call the program's function, and a table may hold the library's.
; FLAGS: --spirv-ext=+SPV_INTEL_function_pointers
; IN: 0x65 0x62 0x67 0x61 0x62 0x66 0x63
; OUT: 0x61 0x62 0x62 0x63 0x65 0x66 0x67  5 1
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call void @llvm.memcpy(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 28, i1 false)
  call void @qsort(ptr addrspace(1) %out, i64 7, i64 4, ptr @strcmp)
  %key = getelementptr i32, ptr addrspace(1) %in, i64 5
  %found = call ptr addrspace(1) @bsearch(ptr addrspace(1) %key, ptr addrspace(1) %out, i64 7, i64 4, ptr @compare)
  %address = ptrtoint ptr addrspace(1) %found to i32
  %start = ptrtoint ptr addrspace(1) %out to i32
  %offset = sub i32 %address, %start
  %index = lshr i32 %offset, 2
  %at7 = getelementptr i32, ptr addrspace(1) %out, i64 7
  store i32 %index, ptr addrspace(1) %at7
  %lost = call ptr addrspace(1) @bsearch(ptr addrspace(1) %key, ptr addrspace(1) %out, i64 5, i64 4, ptr @compare)
  %null = icmp eq ptr addrspace(1) %lost, null
  %flag = zext i1 %null to i32
  %at8 = getelementptr i32, ptr addrspace(1) %out, i64 8
  store i32 %flag, ptr addrspace(1) %at8
  ret void
}

define internal i32 @compare(ptr addrspace(1) %left, ptr addrspace(1) %right) {
  %a = load i32, ptr addrspace(1) %left
  %b = load i32, ptr addrspace(1) %right
  %order = sub i32 %a, %b
  ret i32 %order
}

declare void @qsort(ptr addrspace(1), i64, i64, ptr)
declare ptr addrspace(1) @bsearch(ptr addrspace(1), ptr addrspace(1), i64, i64, ptr)
declare i32 @strcmp(ptr addrspace(1), ptr addrspace(1))
