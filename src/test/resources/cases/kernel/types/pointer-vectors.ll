; Vectors of pointers are computed, compared, shuffled, stored and passed, lane by lane.
; IN: 2 0 1 10 20 30
; OUT: 30 10 20 8 0 4 4 20
target triple = "spirv64-unknown-unknown"

define internal spir_func <3 x ptr addrspace(1)> @rotate(<3 x ptr addrspace(1)> %v) {
  %r = shufflevector <3 x ptr addrspace(1)> %v, <3 x ptr addrspace(1)> poison, <3 x i32> <i32 1, i32 2, i32 0>
  ret <3 x ptr addrspace(1)> %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %slot = alloca <3 x ptr addrspace(1)>
  %picks = load <3 x i32>, ptr addrspace(1) %in, align 4
  %narrow = trunc <3 x i32> %picks to <3 x i5>
  %at = getelementptr { [3 x i32], [3 x i32] }, ptr addrspace(1) %in, i64 0, <3 x i32> splat (i32 1), <3 x i5> %narrow
  store <3 x ptr addrspace(1)> %at, ptr %slot
  %back = load <3 x ptr addrspace(1)>, ptr %slot
  %p0 = extractelement <3 x ptr addrspace(1)> %back, i32 0
  %p1 = extractelement <3 x ptr addrspace(1)> %back, i32 1
  %p2 = extractelement <3 x ptr addrspace(1)> %back, i32 2
  %v0 = load i32, ptr addrspace(1) %p0
  %v1 = load i32, ptr addrspace(1) %p1
  %v2 = load i32, ptr addrspace(1) %p2
  %outs = getelementptr i32, ptr addrspace(1) %out, <4 x i64> <i64 1, i64 2, i64 3, i64 6>
  %o1 = extractelement <4 x ptr addrspace(1)> %outs, i32 0
  %o2 = extractelement <4 x ptr addrspace(1)> %outs, i32 1
  %o3 = extractelement <4 x ptr addrspace(1)> %outs, i32 2
  %o6 = extractelement <4 x ptr addrspace(1)> %outs, i32 3
  store i32 %v0, ptr addrspace(1) %out
  store i32 %v1, ptr addrspace(1) %o1
  store i32 %v2, ptr addrspace(1) %o2

  %lowest = shufflevector <3 x ptr addrspace(1)> %at, <3 x ptr addrspace(1)> poison, <3 x i32> splat (i32 1)
  %numbers = ptrtoint <3 x ptr addrspace(1)> %at to <3 x i32>
  %base = ptrtoint <3 x ptr addrspace(1)> %lowest to <3 x i32>
  %distances = sub <3 x i32> %numbers, %base
  store <3 x i32> %distances, ptr addrspace(1) %o3, align 4

  %rotated = call spir_func <3 x ptr addrspace(1)> @rotate(<3 x ptr addrspace(1)> %at)
  %rises = icmp ugt <3 x ptr addrspace(1)> %rotated, %at
  %packed = bitcast <3 x i1> %rises to i3
  %doubled = shl i3 %packed, 1
  %mask = zext i3 %doubled to i32
  %wide = ptrtoint ptr addrspace(1) %p2 to i100
  %again = inttoptr i100 %wide to ptr addrspace(1)
  %v3 = load i32, ptr addrspace(1) %again
  %masked = and i32 %mask, 4
  store i32 %masked, ptr addrspace(1) %o6
  %o7 = getelementptr i32, ptr addrspace(1) %out, i64 7
  store i32 %v3, ptr addrspace(1) %o7
  ret void
}
