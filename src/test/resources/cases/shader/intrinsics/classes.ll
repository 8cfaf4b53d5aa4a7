; Tests of the class of a float.
; TEXT-ONLY: LLVM 22 does not have these intrinsics yet
; HAS: OpIsInf
; HAS: OpIsNan
; IN: 0x7fc00000 0xff800000 0 0x40000000
; OUT: 1 0 0 0
; OUT: 0 1 0 0
; OUT: 0 0 1 1
; OUT: 0 0 0 1
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %a = load <4 x float>, ptr addrspace(11) %in, align 4
  %nan.bits = call <4 x i1> @llvm.spv.isnan(<4 x float> %a)
  %nan = zext <4 x i1> %nan.bits to <4 x i32>
  %inf.bits = call <4 x i1> @llvm.spv.isinf(<4 x float> %a)
  %inf = zext <4 x i1> %inf.bits to <4 x i32>
  %finite.bits = call <4 x i1> @llvm.spv.isfinite(<4 x float> %a)
  %finite = zext <4 x i1> %finite.bits to <4 x i32>
  %normal.bits = call <4 x i1> @llvm.spv.isnormal(<4 x float> %a)
  %normal = zext <4 x i1> %normal.bits to <4 x i32>
  store <4 x i32> %nan, ptr addrspace(11) %out, align 4
  %inf.at = getelementptr i32, ptr addrspace(11) %out, i32 4
  store <4 x i32> %inf, ptr addrspace(11) %inf.at, align 4
  %finite.at = getelementptr i32, ptr addrspace(11) %out, i32 8
  store <4 x i32> %finite, ptr addrspace(11) %finite.at, align 4
  %normal.at = getelementptr i32, ptr addrspace(11) %out, i32 12
  store <4 x i32> %normal, ptr addrspace(11) %normal.at, align 4
  ret void
}
