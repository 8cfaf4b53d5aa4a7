; @set takes a pointer, so it is inlined, and the pointer leaves its alloca. @twice passes only numbers, and stays.
target triple = "spirv-unknown-vulkan1.3-compute"

@shared = internal addrspace(3) global i32 undef

define internal void @set(ptr addrspace(3) %p, i32 %value) {
  %slot = alloca ptr addrspace(3)
  store ptr addrspace(3) %p, ptr %slot
  %loaded = load ptr addrspace(3), ptr %slot
  store i32 %value, ptr addrspace(3) %loaded
  ret void
}

define internal i32 @twice(i32 %x) {
  %sum = add i32 %x, %x
  ret i32 %sum
}

define void @main() #0 {
  %six = call i32 @twice(i32 3)
  call void @set(ptr addrspace(3) @shared, i32 %six)
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }
