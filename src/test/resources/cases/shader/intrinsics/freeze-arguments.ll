; A frozen argument has one value, whether it is poison, comes from distant poison, or was never set.
; IN: 7
; OUT: 7 7 7 7
target triple = "spirv-unknown-vulkan1.3-compute"

define internal spir_func i32 @once(i32 %any, i32 %k) {
  %x = freeze i32 %any
  %small = icmp ult i32 %x, 5
  %large = icmp ugt i32 %x, 4
  %s = select i1 %small, i32 %k, i32 0
  %l = select i1 %large, i32 %k, i32 0
  %sum = add i32 %s, %l
  ret i32 %sum
}

define internal spir_func i32 @eitherWay({ i1, i24 } %any, i32 %k) {
  %pair = freeze { i1, i24 } %any
  %flag = extractvalue { i1, i24 } %pair, 0
  %s = select i1 %flag, i32 %k, i32 0
  %l = select i1 %flag, i32 0, i32 %k
  %odd = extractvalue { i1, i24 } %pair, 1
  %wide = zext i24 %odd to i32
  %high = lshr i32 %wide, 24
  %sum = add i32 %s, %l
  %all = add i32 %sum, %high
  ret i32 %all
}

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %out.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %in.buffer = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out.buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in.buffer, i32 0)
  %k.at = getelementptr i32, ptr addrspace(11) %in, i32 0
  %k = load i32, ptr addrspace(11) %k.at, align 4
  %a = call spir_func i32 @once(i32 poison, i32 %k)
  %out0 = getelementptr i32, ptr addrspace(11) %out, i32 0
  store i32 %a, ptr addrspace(11) %out0, align 4
  %shifted = shl i32 %k, 40
  %distant = add i32 %shifted, %k
  %b = call spir_func i32 @once(i32 %distant, i32 %k)
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %b, ptr addrspace(11) %out1, align 4
  %table = alloca [4 x i32]
  store i32 %k, ptr %table
  %slot = getelementptr i32, ptr %table, i32 2
  %unset = load i32, ptr %slot
  %c = call spir_func i32 @once(i32 %unset, i32 %k)
  %out2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %c, ptr addrspace(11) %out2, align 4
  %d = call spir_func i32 @eitherWay({ i1, i24 } undef, i32 %k)
  %out3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %d, ptr addrspace(11) %out3, align 4
  ret void
}
