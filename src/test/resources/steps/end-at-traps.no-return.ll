; A call before an unreachable returns only after a trap, so its report is not tested.
target triple = "spirv-unknown-vulkan1.3-compute"

@x = internal addrspace(3) global i1 undef

define internal void @fail() {
  call void @llvm.trap()
  unreachable
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %bad = load i1, ptr addrspace(3) @x
  br i1 %bad, label %failed, label %done
failed:
  call void @fail()
  unreachable
done:
  ret void
}
