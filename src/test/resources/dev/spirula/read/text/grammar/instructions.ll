target triple = "spirv64"

%Pair = type { i32, [2 x float] }

define i32 @arithmetic(i32, i32 %1, float %x, <4 x i16> %"the lanes") {
  %3 = add nuw nsw i32 %0, %1
  %7 = udiv exact i32 %3, 4
  or disjoint i32 %7, 1
  %narrow = trunc nuw i32 %8 to i8
  %wide = zext nneg i8 %narrow to i64
  %less = icmp samesign ult i64 %wide, 9
  %mask = icmp sgt <4 x i16> %"the lanes", splat (i16 -1)
  %y = fmul fast float %x, 2.0
  %z = fneg nnan ninf float %y
  %ordered = fcmp nsz ord float %y, %z
  %chosen = select arcp contract afn reassoc i1 %less, float %y, float %z
  %double = fpext nnan float %chosen to double
  %frozen = freeze i32 %8
  ret i32 %frozen
}

define void @composites(<2 x i8> %v, %Pair %pair, ptr %p) {
  %lane = extractelement <2 x i8> %v, i64 1
  %w = insertelement <2 x i8> poison, i8 %lane, i32 0
  %three = shufflevector <2 x i8> %v, <2 x i8> %w, <3 x i32> <i32 3, i32 poison, i32 0>
  %same = shufflevector <2 x i8> %v, <2 x i8> undef, <2 x i32> zeroinitializer
  %member = extractvalue %Pair %pair, 1, 0, !note !0
  %changed = insertvalue %Pair %pair, float %member, 1, 1
  %inside = getelementptr inbounds nuw %Pair, ptr %p, i64 1, i32 1, i8 %lane, !note !0
  %many = getelementptr nusw i32, ptr %p, <2 x i8> %v
  %numbers = ptrtoaddr <2 x ptr> %many to <2 x i64>
  ret void
}

define void @memory(ptr addrspace(1) %p, i32 %n) {
  %pair = alloca %Pair
  %long = alloca i64, !note !0
  %list = alloca i16, i32 %n, align 32, addrspace(5), !note !0
  %a = load i64, ptr %long
  %b = load atomic volatile i32, ptr addrspace(1) %p syncscope("workgroup") acquire, align 4, !note !0
  store volatile <3 x i8> zeroinitializer, ptr %pair, !note !0
  store atomic i32 %b, ptr addrspace(1) %p release, align 8
  %old = atomicrmw volatile uinc_wrap ptr addrspace(1) %p, i64 1 monotonic
  %swap = cmpxchg weak volatile ptr addrspace(1) %p, i32 0, i32 %n syncscope("device") acq_rel monotonic, align 16
  fence syncscope("singlethread") seq_cst
  %next = va_arg ptr %pair, i32
  ret void
}

define i32 @control(i32 %n) {
"the entry":
  br label %-loop.1
-loop.1:
  %i = phi i32 [ 0, %"the entry" ], [ %next, %4 ], !note !0
  switch i32 %i, label %4 [ i32 -1, label %$done
                            i32 7, label %"1a" ]
4:
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %-loop.1, label %$done, !note !0
1a:
  unreachable
$done:
  ret i32 %i
  uselistorder i32 %i, { 1, 0, 2 }
}

declare spir_func i32 @print(ptr, ...)
declare void @together() convergent

define float @calls(ptr %callee, float %x) convergent {
  %token = call token @llvm.experimental.convergence.entry()
  call void @together() [ "convergencectrl"(token %token) ]
  %count = tail call spir_func i32 (ptr, ...) @print(ptr noundef align 4 null, double 1.0) nounwind #9
  notail call fastcc void %callee(i8 zeroext 1), !note !0
  call void asm sideeffect "nop", ""()
  call void @llvm.assume(i1 true) [ "align"(ptr %callee, i64 8), "cold"() ]
  %least = call nnan float @llvm.minnum(float %x, float 0.0)
  ret float %least
}

!0 = !{}
