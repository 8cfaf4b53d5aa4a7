; Bytes and halves are packed into words, with no narrow type.
; TEXT-ONLY: LLVM 22 does not have these intrinsics yet
; LACKS: OpCapability (Int8|Float16)
; IN: 1 -200 300 -3
; IN: 0xc0003c00
; OUT: 0xfd2c3801
; OUT: 0xfd7f8001
; OUT: 0x00ff0001
; OUT: 0x3f800000 0xc0000000
; OUT: 0xc0003c00
target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %a = load <4 x i32>, ptr addrspace(11) %in, align 4
  %halves.at = getelementptr i32, ptr addrspace(11) %in, i32 4
  %halves = load i32, ptr addrspace(11) %halves.at, align 4
  %cut = call i32 @llvm.spv.pack.s8(<4 x i32> %a)
  %signed = call i32 @llvm.spv.pack.clamp.s8(<4 x i32> %a)
  %unsigned = call i32 @llvm.spv.pack.clamp.u8(<4 x i32> %a)
  %pair = call <2 x float> @llvm.spv.unpackhalf2x16(i32 %halves)
  %again = call i32 @llvm.spv.packhalf2x16(<2 x float> %pair)
  store i32 %cut, ptr addrspace(11) %out, align 4
  %signed.at = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %signed, ptr addrspace(11) %signed.at, align 4
  %unsigned.at = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %unsigned, ptr addrspace(11) %unsigned.at, align 4
  %pair.at = getelementptr i32, ptr addrspace(11) %out, i32 3
  store <2 x float> %pair, ptr addrspace(11) %pair.at, align 4
  %again.at = getelementptr i32, ptr addrspace(11) %out, i32 5
  store i32 %again, ptr addrspace(11) %again.at, align 4
  ret void
}
