; A trap stops its function wherever it stands, and the check before a call that never returns is kept.
; IN: 3
; OUT: 3 0xdeadbeef 0xdeadbeef
target triple = "spirv64"

define internal void @panic(ptr addrspace(1) %out) noreturn {
  call void @llvm.trap()
  store i32 1, ptr addrspace(1) %out
  unreachable
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %in0 = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x0 = load i32, ptr addrspace(1) %in0
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %x0, ptr addrspace(1) %out0, align 4
  %valid = icmp ult i32 %x0, 2
  br i1 %valid, label %work, label %fail
fail:
  %last = getelementptr i32, ptr addrspace(1) %out, i64 2
  call void @panic(ptr addrspace(1) %last)
  unreachable
work:
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %x0, ptr addrspace(1) %out1, align 4
  ret void
}
