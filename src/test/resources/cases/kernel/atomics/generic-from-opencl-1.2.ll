; OpenCL C 1.2 has no generic pointers. Under that name Intel's driver cannot link this atomic.
; HAS: OpSource OpenCL_CPP
; IN: 5
; OUT: 5
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %generic = addrspacecast ptr addrspace(1) %in to ptr addrspace(4)
  %old = atomicrmw add ptr addrspace(4) %generic, i32 1 monotonic, align 4
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %old, ptr addrspace(1) %out0, align 4
  ret void
}

!opencl.ocl.version = !{!0}
!0 = !{i32 1, i32 2}
