; What clang makes of HIP: a kernel argument in constant memory, AMD's intrinsics, and functions in the generic space.
; IMPORTS: spirv.llvm_amdgcn_workitem_id_x
; HAS: FuncParamAttr ByVal
; HAS: MaxWorkgroupSizeINTEL 256 1 1
; HAS: OpConvertUToPtr %_ptr_CrossWorkgroup
; LACKS: Untyped
target datalayout = "e-i64:64-n32:64-S32-G1-P4-A0"
target triple = "spirv64-amd-amdhsa"

@vtable = addrspace(1) constant ptr addrspace(1) addrspacecast (ptr addrspace(4) @read to ptr addrspace(1))

declare i32 @llvm.amdgcn.workitem.id.x()

define i32 @read(ptr addrspace(4) %from) {
  %r = load i32, ptr addrspace(4) %from
  ret i32 %r
}

define spir_kernel void @kernel(ptr addrspace(1) %out, ptr addrspace(2) byref({ i32, i32 }) %pair) !max_work_group_size !{i32 256, i32 1, i32 1} {
  %generic = addrspacecast ptr addrspace(2) %pair to ptr addrspace(4)
  %r = call i32 @read(ptr addrspace(4) %generic)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %r, ptr addrspace(1) %to
  ret void
}
