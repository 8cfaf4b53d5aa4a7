; A dimension beyond the third has size 1 and index 0, also when it is known only at run time.
; IN: 7
; OUT: 1 0 1 1
target triple = "spirv64-unknown-unknown"

declare spir_func i64 @_Z15get_global_sizej(i32)
declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func i64 @_Z14get_local_sizej(i32)
declare spir_func i32 @_Z12get_work_dimv()

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %d.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %d = load i32, ptr addrspace(1) %d.at, align 4
  %size = call spir_func i64 @_Z15get_global_sizej(i32 %d)
  %id = call spir_func i64 @_Z13get_global_idj(i32 %d)
  %local = call spir_func i64 @_Z14get_local_sizej(i32 3)
  %rank = call spir_func i32 @_Z12get_work_dimv()
  %a = trunc i64 %size to i32
  %b = trunc i64 %id to i32
  %c = trunc i64 %local to i32
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %a, ptr addrspace(1) %out0, align 4
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %b, ptr addrspace(1) %out1, align 4
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %c, ptr addrspace(1) %out2, align 4
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %rank, ptr addrspace(1) %out3, align 4
  ret void
}
