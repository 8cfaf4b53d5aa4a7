; A huge array of an illegal type stays one value, however it is moved.
; HAS: OpLoad %_arr_uint_uint_10000000 
target triple = "spirv64-unknown-unknown"

@zeros = addrspace(1) global [10000000 x i24] zeroinitializer

define spir_func [10000000 x i24] @update(ptr addrspace(1) %to, i24 %member, i1 %fresh) {
  %old = load [10000000 x i24], ptr addrspace(1) @zeros
  %chosen = select i1 %fresh, [10000000 x i24] zeroinitializer, [10000000 x i24] %old
  %new = insertvalue [10000000 x i24] %chosen, i24 %member, 9999999
  store [10000000 x i24] %new, ptr addrspace(1) %to
  ret [10000000 x i24] %new
}

define spir_func i1 @flag({ [4000000000 x [0 x i8]], [100000 x i1] } %all) {
  %flag = extractvalue { [4000000000 x [0 x i8]], [100000 x i1] } %all, 1, 77777
  ret i1 %flag
}
