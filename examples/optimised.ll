; What optimisers leave in a kernel, and SPIR-V has no instruction or type for. Try --print-after=legalize-types on it.
target triple = "spirv64-unknown-unknown"

@weights = internal addrspace(2) constant [4 x i32] [i32 1, i32 3, i32 3, i32 1]

define spir_kernel void @tally(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 %length) {
entry:
  %scratch = alloca [64 x i8], align 16
  call void @llvm.lifetime.start(ptr %scratch)

  ; Copies of a length that is known only at run time
  %bytes = call i64 @llvm.umin(i64 %length, i64 64)
  call void @llvm.memset(ptr align 16 %scratch, i8 0, i64 64, i1 false)
  call void @llvm.memset(ptr addrspace(1) align 4 %out, i8 0, i64 %bytes, i1 false)
  call void @llvm.memmove(ptr align 16 %scratch, ptr addrspace(1) align 4 %in, i64 %bytes, i1 false)

  ; A mask of lanes, held as an integer
  %levels = load <4 x float>, ptr %scratch, align 16
  %positive = fcmp ogt <4 x float> %levels, zeroinitializer
  %frozen = freeze <4 x i1> %positive
  %mask = bitcast <4 x i1> %frozen to i4
  call void @llvm.lifetime.end(ptr %scratch)
  switch i4 %mask, label %some [
    i4 0, label %done
    i4 -1, label %all
  ]

all:
  %whole = call spir_func <4 x i32> @_Z12convert_int4Dv4_f(<4 x float> %levels)
  %sum = call i32 @llvm.vector.reduce.add(<4 x i32> %whole)
  br label %add

some:
  %wide = zext i4 %mask to i32
  %weight = load i32, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @weights, i64 4), align 4
  %shifted = shl i32 %weight, %wide
  %pinned = freeze i32 %shifted
  br label %add

add:
  %amount = phi i32 [ %sum, %all ], [ %pinned, %some ]
  %checked = call { i32, i1 } @llvm.umul.with.overflow(i32 %amount, i32 1000)
  %overflows = extractvalue { i32, i1 } %checked, 1
  br i1 %overflows, label %fail, label %record

record:
  %scaled = extractvalue { i32, i1 } %checked, 0
  %old = call spir_func i32 @_Z14atomic_cmpxchgPU3AS1Vjjj(ptr addrspace(1) %out, i32 0, i32 %scaled)
  br label %done

fail:
  call void @llvm.trap()
  unreachable

done:
  ret void
}

declare spir_func <4 x i32> @_Z12convert_int4Dv4_f(<4 x float>)
declare spir_func i32 @_Z14atomic_cmpxchgPU3AS1Vjjj(ptr addrspace(1), i32, i32)
