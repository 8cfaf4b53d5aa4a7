; A null pointer folds to null, and a mask keeps a pointer in its address space.
; FLAGS: -O1
; LACKS: OpGenericCastToPtrExplicit
; IN: 7
; OUT: 0 7
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %none = call ptr addrspace(1) @llvm.spv.generic.cast.to.ptr.explicit.p1(ptr addrspace(4) null)
  %bits = ptrtoint ptr addrspace(1) %none to i32
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %bits, ptr addrspace(1) %out0, align 4
  %generic = addrspacecast ptr addrspace(1) %in to ptr addrspace(4)
  %masked = call ptr addrspace(4) @llvm.ptrmask(ptr addrspace(4) %generic, i64 -4)
  %back = call ptr addrspace(1) @llvm.spv.generic.cast.to.ptr.explicit.p1(ptr addrspace(4) %masked)
  %v = load i32, ptr addrspace(1) %back
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %v, ptr addrspace(1) %out1, align 4
  ret void
}
