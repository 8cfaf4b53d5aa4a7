; Only the low five bits of the shift count.
; IN: 0x11223344 0x55667788 40
; OUT: 0x44556677
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %arguments = load <3 x i32>, ptr addrspace(1) %in, align 4
  %high = extractelement <3 x i32> %arguments, i32 0
  %low = extractelement <3 x i32> %arguments, i32 1
  %shift = extractelement <3 x i32> %arguments, i32 2
  %aligned = call i32 @_Z12amd_bitalignjjj(i32 %high, i32 %low, i32 %shift)
  store i32 %aligned, ptr addrspace(1) %out
  ret void
}

declare i32 @_Z12amd_bitalignjjj(i32, i32, i32)
