; Texels of fewer than four lanes are moved whole, and a signed image says that it is.
; HAS: OpImageFetch %v4uint .* SignExtend
; HAS: OpImageWrite .* SignExtend
target triple = "spirv-unknown-vulkan1.3-compute"

%Source = type target("spirv.SignedImage", i32, 5, 2, 0, 0, 1, 0)
%Sink = type target("spirv.SignedImage", i32, 5, 2, 0, 0, 2, 0)

define void @main() "hlsl.shader"="compute" {
  %source = call %Source @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %sink = call %Sink @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %one = call i32 @llvm.spv.resource.load.typedbuffer(%Source %source, i32 0)
  %two = call <2 x i32> @llvm.spv.resource.load.typedbuffer(%Source %source, i32 %one)
  %size = call i32 @llvm.spv.resource.getdimensions.x(%Sink %sink)
  call void @llvm.spv.resource.store.typedbuffer(%Sink %sink, i32 %size, <2 x i32> %two)
  ret void
}
