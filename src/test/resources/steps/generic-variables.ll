; A generic variable moves to global memory, and its uses get a cast. A local variable stays.
target triple = "spirv64"

@generic = addrspace(4) global i32 0
@local = addrspace(3) global i32 undef

define void @f() {
  %value = load i32, ptr addrspace(4) @generic
  store i32 %value, ptr addrspace(3) @local
  ret void
}
