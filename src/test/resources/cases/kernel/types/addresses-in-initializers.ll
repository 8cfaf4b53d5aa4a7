; An initializer of an illegal type keeps the addresses in it, and those may point into other illegal types.
; IN: 1
; OUT: 0x123456 0xfffffe 1 0x123456
target triple = "spirv64-unknown-unknown"

@numbers = internal addrspace(1) global { i1, [3 x i24] } { i1 true, [3 x i24] [i24 7, i24 1193046, i24 -2] }
@links = internal addrspace(1) global { i3, <2 x ptr addrspace(1)>, [0 x i32], ptr addrspace(1) } {
  i3 -1,
  <2 x ptr addrspace(1)> <
    ptr addrspace(1) getelementptr ({ i1, [3 x i24] }, ptr addrspace(1) @numbers, i64 0, i32 1, i64 2),
    ptr addrspace(1) getelementptr (i24, ptr addrspace(1) @numbers, i5 2)>,
  [0 x i32] zeroinitializer,
  ptr addrspace(1) @numbers }

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %one = load i32, ptr addrspace(1) %in
  %all = load { i3, <2 x ptr addrspace(1)>, [0 x i32], ptr addrspace(1) }, ptr addrspace(1) @links
  %pair = extractvalue { i3, <2 x ptr addrspace(1)>, [0 x i32], ptr addrspace(1) } %all, 1
  %start = extractvalue { i3, <2 x ptr addrspace(1)>, [0 x i32], ptr addrspace(1) } %all, 3
  %second = extractelement <2 x ptr addrspace(1)> %pair, i32 %one
  %first = extractelement <2 x ptr addrspace(1)> %pair, i32 0
  %middle = getelementptr { i1, [3 x i24] }, ptr addrspace(1) %start, i64 0, i32 1, i32 %one
  %a = load i24, ptr addrspace(1) %second
  %b = load i24, ptr addrspace(1) %first
  %flag = load i1, ptr addrspace(1) %start
  %d = load i24, ptr addrspace(1) %middle
  %c = zext i1 %flag to i24
  %v0 = insertelement <4 x i24> poison, i24 %a, i32 0
  %v1 = insertelement <4 x i24> %v0, i24 %b, i32 1
  %v2 = insertelement <4 x i24> %v1, i24 %c, i32 2
  %v3 = insertelement <4 x i24> %v2, i24 %d, i32 3
  %words = zext <4 x i24> %v3 to <4 x i32>
  store <4 x i32> %words, ptr addrspace(1) %out, align 4
  ret void
}
