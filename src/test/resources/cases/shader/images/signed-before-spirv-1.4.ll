; Without SignExtend, the image's type says that its texels are signed.
; TEXT-ONLY: LLVM 22 cannot read the image intrinsics of LLVM 23
; HAS: OpTypeImage %int Buffer
; HAS: OpSConvert
; LACKS: SignExtend|OpTypeImage %uint
target triple = "spirv-unknown-vulkan1.1-compute"

@Shorts.name = private constant [7 x i8] c"Shorts\00"
@Out.name = private constant [4 x i8] c"Out\00"
@Texture.name = private constant [8 x i8] c"Texture\00"
@Sampler.name = private constant [8 x i8] c"Sampler\00"

define void @main() #0 {
  %Shorts = call target("spirv.SignedImage", i16, 5, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @Shorts.name)
  %Out = call target("spirv.SignedImage", i32, 1, 2, 0, 0, 2, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @Out.name)
  %Texture = call target("spirv.SignedImage", i32, 1, 2, 0, 0, 1, 0) @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @Texture.name)
  %Sampler = call target("spirv.Sampler") @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @Sampler.name)
  %Shorts.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.SignedImage", i16, 5, 2, 0, 0, 1, 0) %Shorts, i32 0)
  %short = load i16, ptr addrspace(11) %Shorts.at
  %x = sext i16 %short to i32
  %four = call <4 x i32> @llvm.spv.resource.samplelevel(target("spirv.SignedImage", i32, 1, 2, 0, 0, 1, 0) %Texture, target("spirv.Sampler") %Sampler, <2 x float> zeroinitializer, float 0.0, <2 x i32> zeroinitializer)
  %texel = insertelement <4 x i32> %four, i32 %x, i32 0
  %Out.at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.SignedImage", i32, 1, 2, 0, 0, 2, 0) %Out, <2 x i32> zeroinitializer)
  store <4 x i32> %texel, ptr addrspace(11) %Out.at
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
