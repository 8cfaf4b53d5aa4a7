target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-vulkan1.3"

declare i32 @_Z4haddjj(i32, i32)

declare <2 x i32> @_Z6vload2mPU3AS1Kj(i64, ptr addrspace(1))

define spir_kernel void @f(ptr addrspace(1) %p, i32 %x) {
0:
  %1 = getelementptr [2 x i32], ptr addrspace(1) %p, i64 3
  %2 = load <2 x i32>, ptr addrspace(1) %1, align 4
  %y = extractelement <2 x i32> %2, i32 1
  %3 = and i32 %x, %y
  %4 = xor i32 %x, %y
  %5 = lshr i32 %4, 1
  %6 = add i32 %3, %5
  store i32 %6, ptr addrspace(1) %p, align 4
  ret void
}
