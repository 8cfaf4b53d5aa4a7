; The pointees of byval and sret keep their size, and the callee still works on a copy.
; IN: 0xffffffff 0xffffffff
; OUT: 0 0 1 0 0xffffffff
target triple = "spirv64-unknown-unknown"

%record = type { i1, i128 }

define internal spir_func void @increment(ptr sret(%record) %result, ptr byval(%record) %argument) {
  %at = getelementptr %record, ptr %argument, i64 0, i32 1
  %old = load i128, ptr %at
  %new = add i128 %old, 1
  store i128 %new, ptr %at
  %whole = load %record, ptr %argument
  store %record %whole, ptr %result
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %argument = alloca %record
  %result = alloca %record
  %ones = load i64, ptr addrspace(1) %in
  %wide = zext i64 %ones to i128
  %filled = insertvalue %record { i1 true, i128 0 }, i128 %wide, 1
  store %record %filled, ptr %argument
  call spir_func void @increment(ptr sret(%record) %result, ptr byval(%record) %argument)
  %sum.at = getelementptr %record, ptr %result, i64 0, i32 1
  %sum = load i128, ptr %sum.at
  store i128 %sum, ptr addrspace(1) %out, align 4
  %kept.at = getelementptr %record, ptr %argument, i64 0, i32 1
  %kept = load i32, ptr %kept.at
  %last = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %kept, ptr addrspace(1) %last
  ret void
}
