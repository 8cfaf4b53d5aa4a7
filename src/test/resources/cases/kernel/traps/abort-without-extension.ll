; Without their extension, both spellings of an abort are traps. No group of extensions permits that one.
; FLAGS: --spirv-ext=khr
; LACKS: Abort
; IN: 1
; OUT: 1 0xdeadbeef
; TEXT-ONLY: LLVM 22 has no llvm.spv.abort
target triple = "spirv64-unknown-unknown"

declare spir_func void @_Z16__spirv_AbortKHRj(i32)

define internal spir_func void @fail(i32 %how) noinline {
  %plain = icmp eq i32 %how, 0
  br i1 %plain, label %intrinsic, label %builtin
intrinsic:
  call void @llvm.spv.abort(i32 7)
  unreachable
builtin:
  call spir_func void @_Z16__spirv_AbortKHRj(i32 8)
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %how.at = getelementptr i32, ptr addrspace(1) %in, i32 0
  %how = load i32, ptr addrspace(1) %how.at, align 4
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %how, ptr addrspace(1) %out0, align 4
  call spir_func void @fail(i32 %how)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 2, ptr addrspace(1) %out1, align 4
  ret void
}
