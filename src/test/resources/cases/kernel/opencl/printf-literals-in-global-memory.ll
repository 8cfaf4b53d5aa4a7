; Literals in global memory are printed from twins in constant memory, also where a phi or a select picks them.
; The argument of %p stays what it is.
; HAS: OpPhi %_ptr_UniformConstant
; HAS: (%\S+) = OpBitcast %_ptr_Generic_uchar .*\n(.*\n)?.*printf \S+ \1 \S+$
; LACKS: OpExtension
; IN: 3
; OUT: 1
target triple = "spirv64-unknown-unknown"

@many = private addrspace(1) constant [9 x i8] c"%d %ss.\0A\00"
@one = private addrspace(1) constant [8 x i8] c"%d %s.\0A\00"
@place = private addrspace(1) constant [10 x i8] c"%%%p %2s\0A\00"
@noun = private addrspace(1) constant [7 x i8] c"a case\00"

declare spir_func i32 @printf(ptr addrspace(4), ...)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %count.at = getelementptr i32, ptr addrspace(1) %in, i32 0
  %count = load i32, ptr addrspace(1) %count.at, align 4
  %single = icmp eq i32 %count, 1
  br i1 %single, label %print, label %plural
plural:
  br label %print
print:
  %format = phi ptr addrspace(4) [ addrspacecast (ptr addrspace(1) @one to ptr addrspace(4)), %entry ], [ addrspacecast (ptr addrspace(1) @many to ptr addrspace(4)), %plural ]
  %phrase = addrspacecast ptr addrspace(1) @noun to ptr addrspace(4)
  %word = getelementptr i8, ptr addrspace(4) %phrase, i64 2
  %label = select i1 %single, ptr addrspace(4) %phrase, ptr addrspace(4) %word
  %first = call spir_func i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) %format, i32 %count, ptr addrspace(4) %label)
  %address = addrspacecast ptr addrspace(1) @noun to ptr addrspace(4)
  %second = call spir_func i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) addrspacecast (ptr addrspace(1) @place to ptr addrspace(4)), ptr addrspace(4) %address, ptr addrspace(4) %word)
  %printed = icmp sge i32 %second, 0
  %flag = zext i1 %printed to i32
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %flag, ptr addrspace(1) %out0, align 4
  ret void
}
