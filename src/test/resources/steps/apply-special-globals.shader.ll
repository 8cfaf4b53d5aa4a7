; A shader's entry point calls the constructors first and the destructors last. @work does not.
target triple = "spirv-unknown-vulkan1.3-compute"

@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 100, ptr @first, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 100, ptr @last, ptr null }]

declare void @first()
declare void @last()

define internal void @work() {
  ret void
}

define void @main() #0 {
  call void @work()
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }
