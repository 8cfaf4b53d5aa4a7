; A generic pointer knows which kind of memory it leads to.
; IN: 1
; OUT: 2 4 1
target triple = "spirv64-unknown-vulkan1.3"

@shared = internal addrspace(3) global i32 undef

declare spir_func ptr addrspace(1) @__to_global(ptr addrspace(4))
declare spir_func ptr addrspace(3) @__to_local(ptr addrspace(4))
declare spir_func ptr @__to_private(ptr addrspace(4))

define internal spir_func void @tell(ptr %all, i32 %first, i32 %step, ptr addrspace(1) %out) {
  %sum = add i32 %first, %step
  %index = urem i32 %sum, 3
  %slot = getelementptr ptr addrspace(4), ptr %all, i32 %index
  %p = load ptr addrspace(4), ptr %slot
  %global = call spir_func ptr addrspace(1) @__to_global(ptr addrspace(4) %p)
  %local = call spir_func ptr addrspace(3) @__to_local(ptr addrspace(4) %p)
  %private = call spir_func ptr @__to_private(ptr addrspace(4) %p)
  %is.global = icmp ne ptr addrspace(1) %global, null
  %is.local = icmp ne ptr addrspace(3) %local, null
  %is.private = icmp ne ptr %private, null
  %a = zext i1 %is.global to i32
  %b = select i1 %is.local, i32 2, i32 0
  %c = select i1 %is.private, i32 4, i32 0
  %ab = or i32 %a, %b
  %abc = or i32 %ab, %c
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %step
  store i32 %abc, ptr addrspace(1) %at
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %own = alloca i32
  %all = alloca [3 x ptr addrspace(4)]
  %first = load i32, ptr addrspace(1) %in
  %g = addrspacecast ptr addrspace(1) %in to ptr addrspace(4)
  %p = addrspacecast ptr %own to ptr addrspace(4)
  %one = insertvalue [3 x ptr addrspace(4)] poison, ptr addrspace(4) %g, 0
  %two = insertvalue [3 x ptr addrspace(4)] %one, ptr addrspace(4) addrspacecast (ptr addrspace(3) @shared to ptr addrspace(4)), 1
  %three = insertvalue [3 x ptr addrspace(4)] %two, ptr addrspace(4) %p, 2
  store [3 x ptr addrspace(4)] %three, ptr %all
  call spir_func void @tell(ptr %all, i32 %first, i32 0, ptr addrspace(1) %out)
  call spir_func void @tell(ptr %all, i32 %first, i32 1, ptr addrspace(1) %out)
  call spir_func void @tell(ptr %all, i32 %first, i32 2, ptr addrspace(1) %out)
  ret void
}
