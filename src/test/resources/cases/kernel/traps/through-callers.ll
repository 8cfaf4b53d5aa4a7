; A trap three calls deep stops every caller, whatever each returns. The calls before it give their results.
; IN: 2 9
; OUT: 3 12 0xdeadbeef 0xdeadbeef 0xdeadbeef
target triple = "spirv64-unknown-unknown"

define internal spir_func zeroext i8 @checked(i32 %index) noinline {
  %fits = icmp ult i32 %index, 4
  br i1 %fits, label %good, label %bad
bad:
  call void @llvm.ubsantrap(i8 1)
  unreachable
good:
  %next = add i32 %index, 1
  %byte = trunc i32 %next to i8
  ret i8 %byte
}

define spir_func i128 @exported(i32 %index, ptr addrspace(1) %log) noinline {
  %byte = call spir_func i8 @checked(i32 %index)
  %word = zext i8 %byte to i32
  store i32 %word, ptr addrspace(1) %log
  %wide = zext i8 %byte to i128
  ret i128 %wide
}

define internal spir_func void @inMemory(ptr sret(i32) %result, i32 %index, ptr addrspace(1) %log) noinline {
  %wide = call spir_func i128 @exported(i32 %index, ptr addrspace(1) %log)
  %word = trunc i128 %wide to i32
  %times = mul i32 %word, 4
  store i32 %times, ptr %result
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %result = alloca i32
  br label %round
round:
  %i = phi i32 [ 0, %entry ], [ %next, %round ]
  %at = getelementptr i32, ptr addrspace(1) %in, i32 %i
  %index = load i32, ptr addrspace(1) %at
  %log = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %i
  call spir_func void @inMemory(ptr sret(i32) %result, i32 %index, ptr addrspace(1) %log)
  %value = load i32, ptr %result
  %slot = getelementptr i32, ptr addrspace(1) %log, i32 1
  store i32 %value, ptr addrspace(1) %slot
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %round, label %done
done:
  %out4 = getelementptr i32, ptr addrspace(1) %out, i32 4
  store i32 1, ptr addrspace(1) %out4, align 4
  ret void
}
