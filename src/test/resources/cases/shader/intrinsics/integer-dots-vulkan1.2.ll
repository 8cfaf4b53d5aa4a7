; Integer dot products are expanded before SPIR-V 1.6.
; LACKS: OpSDot
; LACKS: OpUDot
; IN: 1 -2 3
; IN: 4 5 6
; IN: 0x01ff0203
; IN: 0x0402fe01
; OUT: 12
; OUT: 77
; OUT: 101
; OUT: 1125
target triple = "spirv-unknown-vulkan1.2-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %out.handle, i32 0)
  %in.handle = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %in.handle, i32 0)
  %a = load <3 x i32>, ptr addrspace(11) %in, align 4
  %b.at = getelementptr i32, ptr addrspace(11) %in, i32 3
  %b = load <3 x i32>, ptr addrspace(11) %b.at, align 4
  %x.at = getelementptr i32, ptr addrspace(11) %in, i32 6
  %x = load i32, ptr addrspace(11) %x.at, align 4
  %y.at = getelementptr i32, ptr addrspace(11) %in, i32 7
  %y = load i32, ptr addrspace(11) %y.at, align 4
  %signed = call i32 @llvm.spv.sdot(<3 x i32> %a, <3 x i32> %b)
  %unsigned = call i32 @llvm.spv.udot(<3 x i32> %b, <3 x i32> %b)
  %bytes = call i32 @llvm.spv.dot4add.i8packed(i32 100, i32 %x, i32 %y)
  %octets = call i32 @llvm.spv.dot4add.u8packed(i32 100, i32 %x, i32 %y)
  store i32 %signed, ptr addrspace(11) %out, align 4
  %unsigned.at = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %unsigned, ptr addrspace(11) %unsigned.at, align 4
  %bytes.at = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %bytes, ptr addrspace(11) %bytes.at, align 4
  %octets.at = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %octets, ptr addrspace(11) %octets.at, align 4
  ret void
}
