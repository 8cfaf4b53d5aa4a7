; A float that C has promoted stays a float, and narrow integers become words.
; HAS: OpString "%d %f %g %v2f 100%%"
; HAS: OpExtInst %void %\w+ (1|DebugPrintf) %\w+ %\w+ %\w+ %float_1_5 %\w+\n
; HAS: OpSConvert %uint
; LACKS: Float64|OpVariable .* Private
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@format = private constant [20 x i8] c"%d %f %g %v2f 100%%\00"

declare i32 @printf(ptr, ...)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %in.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.buffer, i32 0)
  %x = load float, ptr addrspace(11) %in
  %pair = load <2 x float>, ptr addrspace(11) %in
  %short = load i16, ptr addrspace(11) %in
  %promoted = fpext float %x to double
  call i32 (ptr, ...) @printf(ptr @format, i16 %short, double %promoted, double 1.5, <2 x float> %pair)
  ret void
}
