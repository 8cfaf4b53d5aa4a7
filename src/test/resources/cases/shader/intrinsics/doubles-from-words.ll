; Words become doubles, and doubles words, with no 64-bit integer.
; LACKS: OpCapability Int64
; IN: 1 0x3ff00000 2 0x40000000 3 0xc0080000
; OUT: 1 0xbff00000 2 0xc0000000 3 0x40080000
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %words = load <6 x i32>, ptr addrspace(11) %in, align 4
  %doubles = bitcast <6 x i32> %words to <3 x double>
  %negated = fneg <3 x double> %doubles
  %result = bitcast <3 x double> %negated to <6 x i32>
  store <6 x i32> %result, ptr addrspace(11) %out, align 4
  ret void
}
