; The optimiser merges calls that differ only in their strings.
; FLAGS: --spirv-ext=+SPV_KHR_non_semantic_info
; HAS: OpString "low 5%%: %u"
; HAS: OpString "high 5%%: %u"
; HAS: OpString "low %%: %u"
; HAS: OpString "high %%: %u"
; IN: 7
; OUT: 0
target triple = "spirv-unknown-vulkan1.2-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@low = private constant [11 x i8] c"low %s: %u\00"
@high = private constant [12 x i8] c"high %s: %u\00"
@text = private constant [3 x i8] c"5%\00"

declare i32 @printf(ptr, ...)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.buffer, i32 0)
  %in.buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.buffer, i32 0)
  %x = load i32, ptr addrspace(11) %in
  %small = icmp ult i32 %x, 10
  %odd = trunc i32 %x to i1
  %format = select i1 %small, ptr @low, ptr @high
  %text = select i1 %odd, ptr @text, ptr getelementptr (i8, ptr @text, i32 1)
  %status = call i32 (ptr, ...) @printf(ptr %format, ptr %text, i32 %x)
  store i32 %status, ptr addrspace(11) %out
  ret void
}
