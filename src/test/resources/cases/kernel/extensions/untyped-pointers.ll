; Only what is passed by value, and what a builtin counts in, keeps its type.
; FLAGS: --spirv-ext=all,+SPV_KHR_untyped_pointers
; HAS: OpUntypedVariableKHR \S+ Function
; HAS: OpUntypedVariableKHR \S+ CrossWorkgroup
; HAS: OpUntypedInBoundsPtrAccessChainKHR
; HAS: OpVariableLengthArrayINTEL
; HAS: OpFunctionParameter %_ptr_Function_pair
; LACKS: OpPtrAccessChain|OpTypePointer CrossWorkgroup %uint
target triple = "spirv64"

%pair = type { i32, float }
@numbers = addrspace(1) global [4 x i32] zeroinitializer
@last = addrspace(1) global ptr addrspace(1) getelementptr (i32, ptr addrspace(1) @numbers, i64 3)
@callee = addrspace(1) global ptr @second

declare <2 x float> @_Z6vload2mPU3AS1Kf(i64, ptr addrspace(1))
declare i64 @_Z13get_global_idj(i32)

define float @second(ptr %pair) {
  %member = getelementptr inbounds %pair, ptr %pair, i32 0, i32 1
  %r = load float, ptr %member
  ret float %r
}

define float @copied(ptr byval(%pair) %pair) {
  %callee = load ptr, ptr addrspace(1) @callee
  %r = call float %callee(ptr %pair)
  ret float %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %local = alloca %pair
  %id = call i64 @_Z13get_global_idj(i32 0)
  %array = alloca i16, i64 %id
  call void @llvm.lifetime.start(ptr %local)
  %two = call <2 x float> @_Z6vload2mPU3AS1Kf(i64 %id, ptr addrspace(1) %in)
  store <2 x float> %two, ptr %local, align 4
  call void @llvm.memcpy(ptr %array, ptr addrspace(1) %in, i64 %id, i1 false)
  %r = call float @copied(ptr byval(%pair) %local)
  %generic = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
  store float %r, ptr addrspace(4) %generic
  atomicrmw add ptr addrspace(1) @numbers, i32 1 monotonic
  ret void
}
