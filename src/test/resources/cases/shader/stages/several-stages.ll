; One module may hold several stages, each with its own interface and workgroup size.
; HAS: OpEntryPoint Vertex \S+ "vertex" %position$
; HAS: OpEntryPoint GLCompute \S+ "wide" %count$
; HAS: OpConstantComposite %v3uint %uint_8 
; HAS: OpConstantComposite %v3uint %uint_2 
target triple = "spirv-unknown-vulkan1.2-library"

@position = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 0}}
@count = internal addrspace(3) global i32 poison

define void @vertex() "hlsl.shader"="vertex" {
  store <4 x float> zeroinitializer, ptr addrspace(8) @position
  ret void
}

define void @wide() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %size = call i32 @llvm.spv.workgroup.size(i32 0)
  store i32 %size, ptr addrspace(3) @count
  ret void
}

define void @narrow() "hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" {
  %size = call i32 @llvm.spv.workgroup.size(i32 0)
  store i32 %size, ptr addrspace(3) @count
  ret void
}
