; Vulkan has no instruction for either of these.
; FIRST: resolve-builtins
target triple = "spirv64-unknown-vulkan1.3"

declare i32 @_Z4haddjj(i32, i32)
declare <2 x i32> @_Z6vload2mPU3AS1Kj(i64, ptr addrspace(1))

define spir_kernel void @f(ptr addrspace(1) %p, i32 %x) {
  %v = call <2 x i32> @_Z6vload2mPU3AS1Kj(i64 3, ptr addrspace(1) %p)
  %y = extractelement <2 x i32> %v, i32 1
  %mean = call i32 @_Z4haddjj(i32 %x, i32 %y)
  store i32 %mean, ptr addrspace(1) %p
  ret void
}
