; remquo stores through a generic pointer, in a loop.
; IN: 0x40a00000
; OUT: 1 2 4
target triple = "spirv64"

declare float @remquof(float, float, ptr addrspace(4))

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %start = load float, ptr addrspace(1) %in
  %generic = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
  br label %loop

loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %x = phi float [%start, %entry], [%twice, %loop]
  %at = getelementptr i32, ptr addrspace(4) %generic, i32 %i
  %rest = call float @remquof(float %x, float 5.0, ptr addrspace(4) %at)
  %twice = fadd float %x, %x
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %end

end:
  ret void
}
