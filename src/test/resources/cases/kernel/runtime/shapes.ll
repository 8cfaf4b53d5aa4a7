; Results through memory, as clang has them for SPIR-V, and pairs and 128-bit integers as other targets pass them.
; OUT: 0x41300000 0x40000000  -3 -1  0x3f800000 0x40000000  0x40400000 0xc0800000
; OUT: 15 0 21 0  0 0 0 5  4 0 0 0  0 0 7 0  -3 -1 -1 -1
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call void @__mulsc3(ptr addrspace(1) %out, float 1.0, float 2.0, float 3.0, float -4.0)
  %at2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  call void @div(ptr addrspace(1) sret({ i32, i32 }) %at2, i32 -7, i32 2)

  %packed = call i64 @__divsc3(float 11.0, float 2.0, float 3.0, float -4.0)
  %at4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i64 %packed, ptr addrspace(1) %at4, align 4
  %struct = call { float, float } @__divsc3(float 11.0, float 2.0, float 1.0, float 2.0)
  %at6 = getelementptr i32, ptr addrspace(1) %out, i64 6
  store { float, float } %struct, ptr addrspace(1) %at6, align 4

  %split = call { i64, i64 } @__multi3(i64 5, i64 7, i64 3, i64 0)
  %at8 = getelementptr i32, ptr addrspace(1) %out, i64 8
  store { i64, i64 } %split, ptr addrspace(1) %at8, align 4
  %array = call [2 x i64] @__ashlti3([2 x i64] [i64 5, i64 0], i32 96)
  %at12 = getelementptr i32, ptr addrspace(1) %out, i64 12
  store [2 x i64] %array, ptr addrspace(1) %at12, align 4

  %five = alloca i128, align 16
  store i128 5, ptr %five
  %vector = call <2 x i64> @__umodti3(i64 14, i64 0, ptr %five)
  %at16 = getelementptr i32, ptr addrspace(1) %out, i64 16
  store <2 x i64> %vector, ptr addrspace(1) %at16, align 4
  %at20 = getelementptr i32, ptr addrspace(1) %out, i64 20
  call void @__ashlti3(ptr addrspace(1) %at20, i128 7, i32 64)

  %short = call { i32, i32 } @ldiv(i32 -7, i32 2)
  %at24 = getelementptr i32, ptr addrspace(1) %out, i64 24
  store { i32, i32 } %short, ptr addrspace(1) %at24, align 4
  %wide = call i64 @strcmp(ptr addrspace(1) %at16, ptr %five)
  %at26 = getelementptr i32, ptr addrspace(1) %out, i64 26
  store i64 %wide, ptr addrspace(1) %at26, align 4
  ret void
}

declare void @__mulsc3(ptr addrspace(1), float, float, float, float)
declare i64 @__divsc3(float, float, float, float)
declare void @div(ptr addrspace(1), i32, i32)
declare { i32, i32 } @ldiv(i32, i32)
declare { i64, i64 } @__multi3(i64, i64, i64, i64)
declare [2 x i64] @__ashlti3([2 x i64], i32)
declare <2 x i64> @__umodti3(i64, i64, ptr)
declare i64 @strcmp(ptr addrspace(1), ptr)
