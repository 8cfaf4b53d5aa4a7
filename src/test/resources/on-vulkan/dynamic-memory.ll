; HIP's dynamic shared memory. Each work-item writes its number through one array, and reads its mirror's through the other.
target triple = "spirv64"

@words = external addrspace(3) global [0 x i32]
@bytes = external addrspace(3) global [0 x i8]

declare i64 @_Z12get_local_idj(i32)
declare i64 @_Z14get_local_sizej(i32)
declare void @_Z7barrierj(i32)

define internal i32 @read(i64 %index) noinline {
  %offset = shl i64 %index, 2
  %place = getelementptr i8, ptr addrspace(3) @bytes, i64 %offset
  %byte = load i8, ptr addrspace(3) %place
  %word = zext i8 %byte to i32
  ret i32 %word
}

define spir_kernel void @mirror(ptr addrspace(1) %out, ptr addrspace(3) %other) {
  %id = call i64 @_Z12get_local_idj(i32 0)
  %size = call i64 @_Z14get_local_sizej(i32 0)
  %number = trunc i64 %id to i32
  %mine = getelementptr i32, ptr addrspace(3) @words, i64 %id
  store i32 %number, ptr addrspace(3) %mine
  %apart = getelementptr i32, ptr addrspace(3) %other, i64 %id
  store i32 99, ptr addrspace(3) %apart
  call void @_Z7barrierj(i32 1)
  %complement = xor i64 %id, -1
  %mirror = add i64 %size, %complement
  %value = call i32 @read(i64 %mirror)
  %result = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 %value, ptr addrspace(1) %result
  ret void
}

define spir_kernel void @plain(ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(1) %out
  ret void
}
