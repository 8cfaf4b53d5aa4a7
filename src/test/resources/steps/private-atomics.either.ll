; An atomic on a pointer that may be private or global tests the pointer at run time.
target triple = "spirv64"

define i32 @f(ptr %variable, ptr addrspace(1) %buffer, i1 %which) {
  %private = addrspacecast ptr %variable to ptr addrspace(4)
  %global = addrspacecast ptr addrspace(1) %buffer to ptr addrspace(4)
  %either = select i1 %which, ptr addrspace(4) %private, ptr addrspace(4) %global
  %old = atomicrmw add ptr addrspace(4) %either, i32 1 monotonic
  ret i32 %old
}
