; The functions that end a program are traps, even without noreturn.
; OUT: 1 0xdeadbeef
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  store i32 1, ptr addrspace(1) %out
  call void @abort()
  call i32 @exit(i32 1)
  call void @_Exit(i32 0)
  call void @quick_exit(i32 0)
  call void @__assert_fail(ptr null, ptr null, i32 1, ptr null)
  call void @__devicelib_assert_fail(ptr null, ptr null, i32 1, ptr null)
  call void @__assert_rtn(ptr null, ptr null, i32 1, ptr null)
  call void @_wassert(ptr null, ptr null, i32 1)
  call void @__cxa_deleted_virtual()
  call void @__stack_chk_fail()
  call void @_ZSt9terminatev()
  call void @_ZSt20__throw_length_errorPKc(ptr null)
  call void @_ZSt21__glibcxx_assert_failPKciS0_S0_(ptr null, i32 1, ptr null, ptr null)
  call void @_ZNSt3__122__libcpp_verbose_abortEPKcz(ptr null)
  store <2 x i32> zeroinitializer, ptr addrspace(1) %out, align 4
  ret void
}

declare void @abort()
declare i32 @exit(i32)
declare void @_Exit(i32)
declare void @quick_exit(i32)
declare void @__assert_fail(ptr, ptr, i32, ptr)
declare void @__devicelib_assert_fail(ptr, ptr, i32, ptr)
declare void @__assert_rtn(ptr, ptr, i32, ptr)
declare void @_wassert(ptr, ptr, i32)
declare void @__cxa_deleted_virtual()
declare void @__stack_chk_fail()
declare void @_ZSt9terminatev()
declare void @_ZSt20__throw_length_errorPKc(ptr)
declare void @_ZSt21__glibcxx_assert_failPKciS0_S0_(ptr, i32, ptr, ptr)
declare void @_ZNSt3__122__libcpp_verbose_abortEPKcz(ptr)
