; The address of a variable in address space 0 is stored, passed, returned, compared and mixed with a private one.
; IN: 0
; OUT: 6 30 1 0
target triple = "spirv64-unknown-unknown"

@counter = internal global i32 5
@table = internal constant [1 x { ptr }] [{ ptr } { ptr @counter }]

define internal spir_func ptr @bump(ptr %preferred, ptr %fallback) {
  %missing = icmp eq ptr %preferred, null
  %chosen = select i1 %missing, ptr %fallback, ptr %preferred
  %old = load i32, ptr %chosen
  %new = add i32 %old, 1
  store i32 %new, ptr %chosen
  ret ptr %chosen
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %local = alloca i32
  store i32 29, ptr %local
  %i = load i32, ptr addrspace(1) %in
  %entry = getelementptr [1 x { ptr }], ptr @table, i32 0, i32 %i
  %held = load { ptr }, ptr %entry
  %global = extractvalue { ptr } %held, 0
  %first = call spir_func ptr @bump(ptr %global, ptr null)
  %second = call spir_func ptr @bump(ptr null, ptr %local)
  %a = load i32, ptr @counter
  %b = load i32, ptr %second
  %same = icmp eq ptr %first, @counter
  %other = icmp eq ptr %second, @counter
  %c = zext i1 %same to i32
  %d = zext i1 %other to i32
  store i32 %a, ptr addrspace(1) %out, align 4
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %b, ptr addrspace(1) %out1, align 4
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %c, ptr addrspace(1) %out2, align 4
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %d, ptr addrspace(1) %out3, align 4
  ret void
}
