; REFUSES: address of a built-in variable
target triple = "spirv64-unknown-unknown"

@__spirv_BuiltInWorkDim = external addrspace(1) constant i32

define void @f() {
  call void @g(ptr addrspace(1) @__spirv_BuiltInWorkDim)
  ret void
}

declare void @g(ptr addrspace(1))
