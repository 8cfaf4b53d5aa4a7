; Empty arrays are stepped over, allocated, passed and returned, and need no runtime array.
; LACKS: OpTypeRuntimeArray
; IN: 2 0 10 0 20 0 30 0
; OUT: 30 2
target triple = "spirv64-unknown-unknown"

@marker = addrspace(1) constant [0 x i8] zeroinitializer

define internal spir_func [0 x i64] @nothing([0 x i64] %x) {
  ret [0 x i64] %x
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %unused = alloca [0 x i32]
  %head = load { i32, [0 x i64] }, ptr addrspace(1) %in
  %count = extractvalue { i32, [0 x i64] } %head, 0
  %tail = extractvalue { i32, [0 x i64] } %head, 1
  %same = call spir_func [0 x i64] @nothing([0 x i64] %tail)
  store [0 x i64] %same, ptr %unused
  %at = getelementptr { i32, [0 x i64] }, ptr addrspace(1) %in, i64 0, i32 1, i32 %count
  %value = load i32, ptr addrspace(1) %at
  %still = getelementptr [0 x i32], ptr addrspace(1) %out, i32 %count
  store i32 %value, ptr addrspace(1) %still
  %next = getelementptr [0 x i32], ptr addrspace(1) %out, i64 0, i64 1
  store i32 %count, ptr addrspace(1) %next
  ret void
}
