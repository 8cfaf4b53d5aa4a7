; HAS: OpGenericCastToPtrExplicit %\w+ %generic Workgroup
; HAS: OpGenericCastToPtrExplicit %\w+ %generic Function
; HAS: OpGenericCastToPtrExplicit %\w+ %generic CrossWorkgroup
; HAS: OpGenericCastToPtr 
; HAS: OpPtrCastToGeneric
; HAS: (?s)OpAccessChain %_ptr_Function_float.*OpAccessChain %_ptr_Function_uint
; HAS: (?s)OpInBoundsAccessChain %_ptr_Function_float.*OpInBoundsAccessChain %_ptr_Function_uint
target triple = "spirv64"

define void @test(ptr addrspace(4) %generic) {
  %local = call ptr addrspace(3) @__to_local(ptr addrspace(4) %generic)
  %private = call ptr @__to_private(ptr addrspace(4) %generic)
  %global = call ptr addrspace(1) @__spirv_GenericCastToPtrExplicit_ToGlobal(ptr addrspace(4) %generic, i32 5)
  %trusted = call ptr addrspace(1) @__spirv_GenericCastToPtr_ToGlobal(ptr addrspace(4) %generic, i32 5)
  %back = call ptr addrspace(4) @__spirv_PtrCastToGeneric(ptr addrspace(1) %trusted)
  %pair = alloca { i32, float }
  %a = call ptr @__spirv_AccessChain(ptr %pair, i32 1)
  %b = call ptr @__spirv_UntypedAccessChainKHR(ptr %pair, i32 0)
  %c = call ptr @__spirv_InBoundsAccessChain(ptr %pair, i32 1)
  %d = call ptr @__spirv_UntypedInBoundsAccessChainKHR(ptr %pair, i32 0)
  ret void
}

declare ptr addrspace(3) @__to_local(ptr addrspace(4))
declare ptr @__to_private(ptr addrspace(4))
declare ptr addrspace(1) @__spirv_GenericCastToPtrExplicit_ToGlobal(ptr addrspace(4), i32)
declare ptr addrspace(1) @__spirv_GenericCastToPtr_ToGlobal(ptr addrspace(4), i32)
declare ptr addrspace(4) @__spirv_PtrCastToGeneric(ptr addrspace(1))
declare ptr @__spirv_AccessChain(ptr, i32)
declare ptr @__spirv_UntypedAccessChainKHR(ptr, i32)
declare ptr @__spirv_InBoundsAccessChain(ptr, i32)
declare ptr @__spirv_UntypedInBoundsAccessChainKHR(ptr, i32)
