; Operations without an instruction, on a word, a float and a byte.
; IN: 0xff0
; OUT: 0xffffffcf 0x40400000 0xde00beef
target triple = "spirv-unknown-vulkan1.3-compute"

@name = private constant [2 x i8] c"B\00"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %n = load i32, ptr addrspace(11) %in
  store atomic i32 %n, ptr addrspace(11) %out release, align 4
  atomicrmw nand ptr addrspace(11) %out, i32 60 seq_cst
  %real = getelementptr i32, ptr addrspace(11) %out, i32 1
  store float 1.0, ptr addrspace(11) %real
  atomicrmw fadd ptr addrspace(11) %real, float 2.0 monotonic
  %byte = getelementptr i8, ptr addrspace(11) %out, i32 10
  atomicrmw uinc_wrap ptr addrspace(11) %byte, i8 5 monotonic
  ret void
}
