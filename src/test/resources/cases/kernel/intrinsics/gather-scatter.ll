; A lane that is masked off touches no memory, however wild its address.
; TEXT-ONLY: LLVM 22 has packed accesses only in address space 0
; IN: 2 0x7fffffff 3 0
; OUT: 3 0xdeadbeef 0 2  3 0 2  2 5 0x7fffffff 3
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %indices = load <4 x i32>, ptr addrspace(1) %in, align 4
  %valid = icmp ult <4 x i32> %indices, splat (i32 4)
  %from = getelementptr i32, ptr addrspace(1) %in, <4 x i32> %indices
  %gathered = call <4 x i32> @llvm.masked.gather(<4 x ptr addrspace(1)> align 4 %from, <4 x i1> %valid, <4 x i32> splat (i32 5))
  %to = getelementptr i32, ptr addrspace(1) %out, <4 x i32> %gathered
  call void @llvm.masked.scatter(<4 x i32> %indices, <4 x ptr addrspace(1)> align 4 %to, <4 x i1> %valid)
  %packed = getelementptr i32, ptr addrspace(1) %out, i64 4
  call void @llvm.masked.compressstore(<4 x i32> %gathered, ptr addrspace(1) align 4 %packed, <4 x i1> %valid)
  %spread = call <4 x i32> @llvm.masked.expandload(ptr addrspace(1) align 4 %in, <4 x i1> %valid, <4 x i32> splat (i32 5))
  %last = getelementptr i32, ptr addrspace(1) %out, i64 7
  store <4 x i32> %spread, ptr addrspace(1) %last, align 4
  ret void
}
