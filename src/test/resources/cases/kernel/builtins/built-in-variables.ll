; Built-in variables in several address spaces, read whole, by lane, at a dynamic lane and through a select.
; HAS: BuiltIn WorkDim
; LACKS: OpVariable .* CrossWorkgroup
; IN: 2 1
; OUT: 1 0 1 1 0 1
target triple = "spirv64-unknown-unknown"

@__spirv_BuiltInGlobalSize = external addrspace(1) constant <3 x i64>
@__spirv_BuiltInGlobalInvocationId = external addrspace(1) constant <3 x i64>
@__spirv_BuiltInWorkgroupSize = external addrspace(2) constant <3 x i32>
@__spirv_BuiltInWorkDim = external global i32

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %lane.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %lane = load i32, ptr addrspace(1) %lane.at
  %which.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %which = load i32, ptr addrspace(1) %which.at
  %sizes = load <3 x i32>, ptr addrspace(2) @__spirv_BuiltInWorkgroupSize
  %whole = extractelement <3 x i32> %sizes, i32 2
  %y = load i64, ptr addrspace(4) addrspacecast (ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInGlobalInvocationId, i64 8) to ptr addrspace(4))
  %by.lane = trunc i64 %y to i32
  %at = getelementptr i64, ptr addrspace(1) @__spirv_BuiltInGlobalSize, i32 %lane
  %dynamic = load i32, ptr addrspace(1) %at
  %is.size = icmp ne i32 %which, 0
  %either = select i1 %is.size, ptr addrspace(1) @__spirv_BuiltInGlobalSize, ptr addrspace(1) @__spirv_BuiltInGlobalInvocationId
  %selected = load i32, ptr addrspace(1) %either
  %id = call i64 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32 %lane)
  %called = trunc i64 %id to i32
  %dimensions = call i32 @_Z22__spirv_BuiltInWorkDimv()
  %out.0 = insertvalue [6 x i32] poison, i32 %whole, 0
  %out.1 = insertvalue [6 x i32] %out.0, i32 %by.lane, 1
  %out.2 = insertvalue [6 x i32] %out.1, i32 %dynamic, 2
  %out.3 = insertvalue [6 x i32] %out.2, i32 %selected, 3
  %out.4 = insertvalue [6 x i32] %out.3, i32 %called, 4
  %out.5 = insertvalue [6 x i32] %out.4, i32 %dimensions, 5
  store [6 x i32] %out.5, ptr addrspace(1) %out
  ret void
}

declare i64 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32)
declare i32 @_Z22__spirv_BuiltInWorkDimv()
