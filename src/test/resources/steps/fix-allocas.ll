; A run-time count becomes its upper bound, and a generic alloca becomes a private one. A plain alloca stays.
target triple = "spirv64"

define void @f(i32 %n) {
  %count = and i32 %n, 15
  %bounded = alloca float, i32 %count
  %generic = alloca i32, addrspace(4)
  store i32 0, ptr addrspace(4) %generic
  %plain = alloca i32
  ret void
}
