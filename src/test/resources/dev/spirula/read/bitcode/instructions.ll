; Every instruction, with each of its flags, and operands that point forwards.
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

%pair = type { i32, [2 x float] }

define i32 @integers(i32 %a, i32 %b) {
  %add = add nuw nsw i32 %a, %b
  %sub = sub nsw i32 %add, -1
  %mul = mul nuw i32 %sub, %b
  %udiv = udiv exact i32 %mul, %b
  %sdiv = sdiv exact i32 %udiv, %b
  %urem = urem i32 %sdiv, %b
  %srem = srem i32 %urem, %b
  %shl = shl nuw i32 %srem, 3
  %lshr = lshr exact i32 %shl, 1
  %ashr = ashr exact i32 %lshr, 1
  %and = and i32 %ashr, %a
  %or = or disjoint i32 %and, %b
  %xor = xor i32 %or, %a
  %1 = icmp eq i32 %a, %b
  %2 = icmp samesign ult i32 %a, %b
  %3 = icmp sle i32 %a, %b
  %4 = select i1 %2, i32 %xor, i32 %a
  %"a name, with é" = freeze i32 %4
  ret i32 %"a name, with é"
}

define <2 x float> @floats(<2 x float> %a, <2 x float> %b) {
  %add = fadd fast <2 x float> %a, %b
  %sub = fsub nnan <2 x float> %add, %b
  %mul = fmul ninf nsz <2 x float> %sub, %b
  %div = fdiv arcp contract <2 x float> %mul, %b
  %rem = frem afn <2 x float> %div, %b
  %neg = fneg reassoc <2 x float> %rem
  %never = fcmp false <2 x float> %a, %b
  %always = fcmp true <2 x float> %a, %b
  %less = fcmp nnan ult <2 x float> %neg, %b
  %least = select nsz <2 x i1> %less, <2 x float> %neg, <2 x float> %b
  ret <2 x float> %least
}

define void @casts(i32 %i, float %f, ptr addrspace(1) %p) {
  %trunc = trunc nuw i32 %i to i8
  %trunc.signed = trunc nsw i32 %i to i7
  %zext = zext nneg i32 %i to i64
  %sext = sext i32 %i to i128
  %fptrunc = fptrunc nnan float %f to half
  %fpext = fpext ninf float %f to double
  %fptoui = fptoui float %f to i32
  %fptosi = fptosi float %f to i32
  %uitofp = uitofp nneg i32 %i to bfloat
  %sitofp = sitofp i32 %i to float
  %ptrtoint = ptrtoint ptr addrspace(1) %p to i32
  %ptrtoaddr = ptrtoaddr ptr addrspace(1) %p to i64
  %inttoptr = inttoptr i32 %i to ptr
  %bitcast = bitcast i32 %i to <4 x i8>
  %generic = addrspacecast ptr addrspace(1) %p to ptr addrspace(4)
  ret void
}

define float @composites(<4 x i32> %v, %pair %s, i64 %i) {
  %lane = extractelement <4 x i32> %v, i64 %i
  %changed = insertelement <4 x i32> %v, i32 %lane, i8 2
  %mixed = shufflevector <4 x i32> %v, <4 x i32> %changed, <3 x i32> <i32 7, i32 poison, i32 0>
  %splat = shufflevector <4 x i32> %v, <4 x i32> poison, <8 x i32> zeroinitializer
  %nothing = shufflevector <4 x i32> %v, <4 x i32> undef, <2 x i32> poison
  %set = insertvalue %pair %s, float 1.0, 1, 0
  %member = extractvalue %pair %set, 1, 1
  ret float %member
}

define void @memory(ptr addrspace(1) %p, i32 %n, <2 x i64> %offsets, <2 x ptr> %pointers) {
  %one = alloca %pair, align 16
  %many = alloca i8, i32 %n, align 1
  %aligned = alloca i8, i64 4, align 4294967296
  %shared = alloca i32, align 4, addrspace(3)
  %plain = getelementptr i8, ptr addrspace(1) %p, i32 %n
  %bounded = getelementptr inbounds %pair, ptr %one, i64 0, i32 1, i32 %n
  %unsigned = getelementptr nuw i8, ptr %one, i64 4
  %signed = getelementptr nusw i8, ptr %one, i64 4
  %same = getelementptr i8, ptr %one
  %spread = getelementptr i32, ptr addrspace(1) %p, <2 x i64> %offsets
  %moved = getelementptr i32, <2 x ptr> %pointers, i64 1
  %a = load i32, ptr addrspace(1) %p, align 2, !range !0, !my.kind !1
  %b = load volatile i64, ptr addrspace(1) %p
  store i32 %a, ptr %one, align 4, !nontemporal !2
  store volatile i64 %b, ptr %many, align 1
  %next = va_arg ptr %one, i32
  ret void
}

define void @atomics(ptr %p, i32 %i, float %f) {
  %a = load atomic i32, ptr %p unordered, align 4
  %b = load atomic volatile i32, ptr %p syncscope("workgroup") acquire, align 8
  store atomic i32 %i, ptr %p syncscope("singlethread") release, align 4
  fence syncscope("device") acq_rel
  fence seq_cst
  %c = cmpxchg ptr %p, i32 %a, i32 %b acq_rel monotonic
  %d = cmpxchg weak volatile ptr %p, i32 %a, i32 %b syncscope("subgroup") seq_cst acquire, align 16
  %1 = atomicrmw volatile xchg ptr %p, i32 %i syncscope("device") monotonic, align 8
  %2 = atomicrmw add ptr %p, i32 %i acquire
  %3 = atomicrmw sub ptr %p, i32 %i acquire
  %4 = atomicrmw and ptr %p, i32 %i acquire
  %5 = atomicrmw nand ptr %p, i32 %i acquire
  %6 = atomicrmw or ptr %p, i32 %i acquire
  %7 = atomicrmw xor ptr %p, i32 %i acquire
  %8 = atomicrmw max ptr %p, i32 %i acquire
  %9 = atomicrmw min ptr %p, i32 %i acquire
  %10 = atomicrmw umax ptr %p, i32 %i acquire
  %11 = atomicrmw umin ptr %p, i32 %i acquire
  %12 = atomicrmw uinc_wrap ptr %p, i32 %i acquire
  %13 = atomicrmw udec_wrap ptr %p, i32 %i acquire
  %14 = atomicrmw usub_cond ptr %p, i32 %i acquire
  %15 = atomicrmw usub_sat ptr %p, i32 %i acquire
  %16 = atomicrmw fadd ptr %p, float %f release
  %17 = atomicrmw fsub ptr %p, float %f release
  %18 = atomicrmw fmax ptr %p, float %f release
  %19 = atomicrmw fmin ptr %p, float %f release
  %20 = atomicrmw fmaximum ptr %p, float %f release
  %21 = atomicrmw fminimum ptr %p, float %f release
  ret void
}

define float @control(i32 %n, i128 %wide) {
entry:
  switch i32 %n, label %loop [
    i32 -1, label %definition
    i32 7, label %definition
    i32 9, label %dead
  ]
loop:
  %sum = phi nnan float [ 0.0, %entry ], [ %next, %loop ]
  %next = fadd float %sum, 1.0
  %more = fcmp olt float %next, 8.0
  br i1 %more, label %loop, label %definition, !llvm.loop !3
use:
  %doubled = add i32 %later, %later
  %element = getelementptr i32, ptr %address, i32 %later
  store i32 %later, ptr %address, align 4
  %printed = call i32 (ptr, ...) @print(ptr %address, i32 %later)
  %buffer = alloca i8, i32 %later, align 1
  switch i128 %wide, label %0 [ i128 18446744073709551616, label %dead ]
definition:
  %later = phi i32 [ 1, %entry ], [ 1, %entry ], [ 2, %loop ]
  %address = inttoptr i32 %later to ptr
  br label %use
0:
  ret float 1.0
dead:
  unreachable
}

define spir_kernel void @calls(ptr %p, float %f) convergent !reqd_work_group_size !5 {
  %token = call token @llvm.experimental.convergence.entry()
  call spir_func void @barrier() [ "convergencectrl"(token %token) ]
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8), "nonnull"(ptr %p) ]
  %root = tail call fast float @llvm.sqrt.f32(float %f)
  %count = notail call i32 (ptr, ...) @print(ptr %p, double 1.0, i32 2)
  %indirect = call fastcc i32 %p(float %root)
  call void asm sideeffect "nop", "r"(i32 %count)
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  %sum = call float @llvm.experimental.constrained.fadd.f32(float %f, float %f, metadata !"round.upward", metadata !"fpexcept.ignore")
  ret void
}

declare spir_func void @barrier() convergent
declare i32 @print(ptr, ...)
declare token @llvm.experimental.convergence.entry()
declare void @llvm.assume(i1)
declare float @llvm.sqrt.f32(float)
declare void @llvm.experimental.noalias.scope.decl(metadata)
declare float @llvm.experimental.constrained.fadd.f32(float, float, metadata, metadata)

!named = !{!1, !5}
!empty = !{}

!0 = !{i32 0, i32 10}
!1 = !{null, !"text", !"", ptr @calls, !{}}
!2 = !{i32 1}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.unroll.count", i32 4}
!5 = !{i32 8, i32 4, i32 1}
!6 = !{!7}
!7 = distinct !{!7, !8}
!8 = distinct !{!8}
