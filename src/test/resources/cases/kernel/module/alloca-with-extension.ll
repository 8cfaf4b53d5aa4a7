; With the extension, memory is allocated at run time.
; FLAGS: --spirv-ext=+SPV_INTEL_variable_length_array
; HAS: (?s)OpSaveMemoryINTEL.*OpVariableLengthArrayINTEL.*OpRestoreMemoryINTEL.*OpPhi.*OpVariableLengthArrayINTEL
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %n = load i32, ptr addrspace(1) %in
  %stack = call ptr @llvm.stacksave()
  %array = alloca i32, i32 %n
  store volatile i32 1, ptr %array
  call void @llvm.stackrestore(ptr %stack)
  br label %loop
loop:
  %previous = phi ptr [ null, %entry ], [ %node, %loop ]
  %node = alloca ptr
  store ptr %previous, ptr %node
  %first = icmp eq ptr %previous, null
  br i1 %first, label %loop, label %done
done:
  ret void
}
