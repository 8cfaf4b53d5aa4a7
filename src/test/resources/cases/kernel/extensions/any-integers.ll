; Under the older name. Seven packed lanes have no type, and must keep all their bits.
; FLAGS: --spirv-ext=+SPV_INTEL_arbitrary_precision_integers
; HAS: OpExtension "SPV_INTEL_arbitrary_precision_integers"
; HAS: OpTypeInt 13 0
; HAS: OpTypeInt 96 0
; IN: 0xffffffff 0xffffffff 1
; OUT: 0 0 3 0xffffffff 7
target triple = "spirv64"

@lanes = internal addrspace(1) global <7 x i3> <i3 1, i3 2, i3 3, i3 4, i3 5, i3 6, i3 7>

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %wide = load i96, ptr addrspace(1) %in, align 4
  %sum = add i96 %wide, 18446744073709551617
  store i96 %sum, ptr addrspace(1) %out, align 4
  %low = trunc i96 %wide to i13
  %signed = sext i13 %low to i32
  %out3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  store i32 %signed, ptr addrspace(1) %out3
  %lanes = load <7 x i3>, ptr addrspace(1) @lanes
  %last = extractelement <7 x i3> %lanes, i32 6
  %number = zext i3 %last to i32
  %out4 = getelementptr i32, ptr addrspace(1) %out, i32 4
  store i32 %number, ptr addrspace(1) %out4
  ret void
}
