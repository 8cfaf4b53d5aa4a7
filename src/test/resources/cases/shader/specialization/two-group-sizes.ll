; A constant for the built-in would override both sizes.
; HAS: OpExecutionModeId %main LocalSizeId
; HAS: OpExecutionMode %other LocalSize 4 1 1
; LACKS: BuiltIn WorkgroupSize
target triple = "spirv-unknown-vulkan1.3-compute"

define void @other() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" "spirula.numthreads.ids"=",2" {

  ret void
}
