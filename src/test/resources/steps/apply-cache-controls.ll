; The load with a cache control gets a decorated copy of its pointer. The store keeps the plain pointer.
; FLAGS: --spirv-ext=+SPV_INTEL_cache_controls
target triple = "spirv64"

define void @f(ptr addrspace(1) %p) {
  %value = load i32, ptr addrspace(1) %p, !spirv.DecorationCacheControlINTEL !0
  store i32 %value, ptr addrspace(1) %p
  ret void
}

!0 = !{!1}
; CacheControlLoadINTEL, level 0, Cached, on operand 0
!1 = !{i32 6442, i32 0, i32 1, i32 0}
