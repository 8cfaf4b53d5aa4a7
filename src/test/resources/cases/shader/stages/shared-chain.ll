; Entry points that reach the same code each list its variables. Those of one size share the filling of workgroup memory.
; HAS: OpEntryPoint GLCompute %\w+ "main" .*%count
; HAS: OpEntryPoint GLCompute %\w+ "twin" .*%count
; HAS: OpEntryPoint GLCompute %\w+ "wide" .*%count
; HAS: spirula.initialize.main
; HAS: spirula.initialize.wide
; LACKS: spirula.initialize.(twin|apart)
; LACKS: OpEntryPoint GLCompute %\w+ "apart" .*%count
target triple = "spirv-unknown-vulkan1.3-compute"

@count = internal addrspace(3) global i32 7

define internal void @inner() noinline {
  %old = atomicrmw add ptr addrspace(3) @count, i32 1 monotonic
  ret void
}

define internal void @outer() noinline {
  call void @inner()
  ret void
}

define void @main() #0 {
  call void @outer()
  ret void
}

define void @twin() #0 {
  call void @inner()
  ret void
}

define void @wide() #1 {
  call void @outer()
  ret void
}

define void @apart() #0 {
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }
attributes #1 = { "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" }
