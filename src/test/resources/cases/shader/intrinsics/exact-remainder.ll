; frem is exact, however large the quotient.
; LACKS: OpFRem
; IN: 0x7149f2ca 0xc0f00000 0x000116c2 0x7f61b1e6
; IN: 0x40466666 0x40000000 0x0000085d 0x00000007
; IN: 0x3f800000 0xc0800000 0x7f800000 0x40a00000
; IN: 0x7f800000 0x40000000 0x3f800000 0x00000000
; IN: 0x8800759c 0x7e37e43c
; IN: 0x66666666 0xbfe66666
; OUT: 0x3f2cf8d8 0xbfc00000 0x000002c5 0x00000004
; OUT: 0x3f800000 0x80000000 0x7fc00000 0x7fc00000
; OUT: 0x6bf971d4 0x3fd84274
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %x = load <4 x float>, ptr addrspace(11) %in, align 4
  %y.at = getelementptr i32, ptr addrspace(11) %in, i32 4
  %y = load <4 x float>, ptr addrspace(11) %y.at, align 4
  %p.at = getelementptr i32, ptr addrspace(11) %in, i32 8
  %p = load <4 x float>, ptr addrspace(11) %p.at, align 4
  %q.at = getelementptr i32, ptr addrspace(11) %in, i32 12
  %q = load <4 x float>, ptr addrspace(11) %q.at, align 4
  %big.at = getelementptr i32, ptr addrspace(11) %in, i32 16
  %big = load double, ptr addrspace(11) %big.at, align 4
  %small.at = getelementptr i32, ptr addrspace(11) %in, i32 18
  %small = load double, ptr addrspace(11) %small.at, align 4
  %ordinary = frem <4 x float> %x, %y
  %special = frem <4 x float> %p, %q
  %wide = frem double %big, %small
  store <4 x float> %ordinary, ptr addrspace(11) %out, align 4
  %special.at = getelementptr i32, ptr addrspace(11) %out, i32 4
  store <4 x float> %special, ptr addrspace(11) %special.at, align 4
  %wide.at = getelementptr i32, ptr addrspace(11) %out, i32 8
  store double %wide, ptr addrspace(11) %wide.at, align 4
  ret void
}
