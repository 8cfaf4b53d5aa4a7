; Tail calls take no stack, also where unoptimised code passes the result through a variable.
; FLAGS: --stack-size=4
; IN: 10000
; OUT: 1316326009
target triple = "spirv-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define internal i32 @even(i32 %n, i32 %hash) {
  %slot = alloca i32
  %done = icmp eq i32 %n, 0
  br i1 %done, label %leaf, label %more
leaf:
  store i32 %hash, ptr %slot
  br label %end
more:
  %less = sub i32 %n, 1
  %short = trunc i32 %n to i16
  %rest = call i32 @odd(i16 %short, i32 %hash, i32 %less)
  store i32 %rest, ptr %slot
  br label %end
end:
  %result = load i32, ptr %slot
  ret i32 %result
}

define internal i32 @odd(i16 %salt, i32 %hash, i32 %n) {
  %wide = zext i16 %salt to i32
  %scaled = mul i32 %hash, 31
  %next = add i32 %scaled, %wide
  %result = call i32 @even(i32 %n, i32 %next)
  ret i32 %result
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out.handle, i32 0)
  %in.handle = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in.handle, i32 0)
  %n = load i32, ptr addrspace(11) %in
  %result = call i32 @even(i32 %n, i32 1)
  store i32 %result, ptr addrspace(11) %out
  ret void
}
