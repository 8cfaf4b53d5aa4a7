; Each lane calls the library, whose functions the module holds once.
; LACKS: (?s)OpName \S+ "spirula_exp2_float".*"spirula_exp2_float"
; IN: 0x40400000
; OUT: 0x41000000 0x40000000 0x40800000 0x3f000000 0x0 0x41000000 0x0 0xbf800000 0xbf800000 0x0
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"B\00"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %x.at = getelementptr float, ptr addrspace(11) %in, i32 0
  %x = load float, ptr addrspace(11) %x.at
  %v = insertelement <5 x float> <float 0.0, float 1.0, float 2.0, float -1.0, float 0xFFF0000000000000>, float %x, i32 0
  %powers = call <5 x float> @llvm.exp2.v5f32(<5 x float> %v)
  %powers.to = getelementptr i32, ptr addrspace(11) %out, i32 0
  store <5 x float> %powers, ptr addrspace(11) %powers.to, align 4
  %one = insertelement <1 x float> poison, float %x, i32 0
  %power = call <1 x float> @llvm.exp2.v1f32(<1 x float> %one)
  %power.to = getelementptr i32, ptr addrspace(11) %out, i32 5
  store <1 x float> %power, ptr addrspace(11) %power.to, align 4
  %turns = insertelement <2 x float> <float 0.0, float -0.5>, float %x, i32 0
  %both = call {<2 x float>, <2 x float>} @llvm.sincospi(<2 x float> %turns)
  %sines = extractvalue {<2 x float>, <2 x float>} %both, 0
  %sines.to = getelementptr i32, ptr addrspace(11) %out, i32 6
  store <2 x float> %sines, ptr addrspace(11) %sines.to, align 4
  %cosines = extractvalue {<2 x float>, <2 x float>} %both, 1
  %cosines.to = getelementptr i32, ptr addrspace(11) %out, i32 8
  store <2 x float> %cosines, ptr addrspace(11) %cosines.to, align 4
  ret void
}
