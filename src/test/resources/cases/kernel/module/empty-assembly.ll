; Assembly without instructions passes each input to the output that shares its place.
; IN: 5 6
; OUT: 6 5 5 6 7 5 6
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %hidden = call ptr addrspace(1) asm sideeffect "", "=r,0,~{memory}"(ptr addrspace(1) %in)
  %wide = load i64, ptr addrspace(1) %hidden, align 4
  %a = call i32 asm "", "=r,0"(i64 %wide)
  %b = add i32 %a, 1

  ; An output in memory counts among the numbers, though it is no result.
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  %pair = call { i32, i32 } asm "", "=r,=*imr,=&r,2,1,r,0"(ptr addrspace(1) elementtype(i32) %out2, i32 %a, i32 %a, i32 9, i32 %b)
  store { i32, i32 } %pair, ptr addrspace(1) %out

  %c = call i32 asm "/* $0 */\0A\09# a line", "={ax},{cx},{ax}"(i32 9, i32 %b)
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %c, ptr addrspace(1) %out3

  %out4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 7, ptr addrspace(1) %out4
  call void asm "", "=*m,*m"(ptr addrspace(1) elementtype(i32) %out4, ptr addrspace(1) elementtype(i32) %out4)

  %lanes = call <2 x i32> asm "", "=x|r,0|0"(i64 %wide)
  %out5 = getelementptr i32, ptr addrspace(1) %out, i64 5
  store <2 x i32> %lanes, ptr addrspace(1) %out5, align 4
  ret void
}
