; A byte offset that meets a member becomes a typed chain; one that does not stays in bytes.
; HAS: OpInBoundsPtrAccessChain %_ptr_Function_uint \S+ %ulong_0 %uint_1 %uint_2$
; HAS: OpInBoundsPtrAccessChain %_ptr_Function_uchar \S+ %ulong_13$
; IN: 0x11223344
; OUT: 0x33
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x = load i32, ptr addrspace(1) %x.at, align 4
  %slot = alloca { i16, [3 x i32] }, align 4
  %member = getelementptr inbounds i8, ptr %slot, i64 12
  store i32 %x, ptr %member, align 4
  %inside = getelementptr inbounds i8, ptr %slot, i64 13
  %byte = load i8, ptr %inside, align 1
  %y = zext i8 %byte to i32
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %y, ptr addrspace(1) %out0, align 4
  ret void
}
