; A shader's abort states the layout of its message.
; FLAGS: --spirv-ext=+SPV_KHR_abort
; HAS: OpAbortKHR
; HAS: OpMemberDecorate \S+ 1 Offset 4\n[\s\S]*OpAbortKHR
; TEXT-ONLY: LLVM 22 has no llvm.spv.abort
target triple = "spirv-unknown-vulkan1.3-compute"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %x.at = getelementptr i32, ptr addrspace(11) %in, i32 0
  %x = load i32, ptr addrspace(11) %x.at, align 4
  %bad = icmp eq i32 %x, 0
  br i1 %bad, label %fail, label %fine
fail:
  %message = insertvalue { i32, float } { i32 0, float 1.0 }, i32 %x, 0
  call void @llvm.spv.abort({ i32, float } %message)
  unreachable
fine:
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %x, ptr addrspace(11) %out0, align 4
  ret void
}
