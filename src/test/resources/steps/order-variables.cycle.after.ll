target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@ring = internal addrspace(1) global { i32, ptr addrspace(1) } { i32 7, ptr addrspace(1) inttoptr (i64 -6497683941913506015 to ptr addrspace(1)) }
@0 = private addrspace(1) global i32 0

define spir_kernel void @kernel() {
0:
  call void @spirula.store.addresses()
  %value = load i32, ptr addrspace(1) @ring, align 4
  ret void
}

define internal void @spirula.store.addresses() {
0:
  %1 = load atomic i32, ptr addrspace(1) @0 syncscope("device") acquire, align 4
  %2 = icmp eq i32 %1, 0
  br i1 %2, label %3, label %7

3:
  %4 = getelementptr i8, ptr addrspace(1) @ring, i64 8
  %5 = inttoptr i64 -6497683941913506015 to ptr addrspace(1)
  %6 = cmpxchg ptr addrspace(1) %4, ptr addrspace(1) %5, ptr addrspace(1) @ring syncscope("device") acq_rel acquire, align 8
  store atomic i32 1, ptr addrspace(1) @0 syncscope("device") release, align 4
  br label %7

7:
  ret void
}
