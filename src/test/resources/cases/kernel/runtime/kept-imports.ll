; A later link supplies what is nobuiltin, what has another signature, and the rest of a heap that the module uses.
; IMPORTS: strlen abs div malloc free _ZdlPv
; HAS: "strlen" Import
; HAS: "abs" Import
; HAS: "div" Import
; HAS: "free" Import
; HAS: "_ZdlPv" Import
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out) {
  %length = call i64 @strlen(ptr addrspace(1) %out) nobuiltin
  %size = call float @abs(float 1.0)
  %ratio = call i32 @div(i32 6, i32 3)
  %block = call ptr addrspace(1) @malloc(i64 4)
  call void @free(ptr addrspace(1) %block)
  call void @_ZdlPv(ptr addrspace(1) %out)
  ret void
}

declare i64 @strlen(ptr addrspace(1))
declare float @abs(float)
declare i32 @div(i32, i32)
declare ptr addrspace(1) @malloc(i64)
declare void @free(ptr addrspace(1))
declare void @_ZdlPv(ptr addrspace(1)) nobuiltin
