target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-vulkan1.3-compute"

@x = internal addrspace(3) global i1 undef

define internal i1 @fail() {
0:
  ret i1 true
}

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
0:
  %bad = load i1, ptr addrspace(3) @x, align 1
  br i1 %bad, label %failed, label %done

failed:
  %1 = call i1 @fail()
  ret void

done:
  ret void
}
