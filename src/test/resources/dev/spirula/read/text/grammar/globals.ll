source_filename = "globals.cl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spirv64"
module asm "ignored { ;"

$pair = comdat any
$"odd name" = comdat largest

%Outer = type { %Inner, [2 x <3 x float>], ptr addrspace(4) }
%Inner = type <{ i8, i37 }>
%Opaque = type opaque
%0 = type { i1 }
%"with space\21" = type {}

@early = global ptr @late /* a forward reference, and a } in a comment */
@late = internal unnamed_addr constant i32 -7, section "data", align 16, !note !0
@0 = private addrspace("G") global %0 { i1 true }
@"caf\C3\A9" = weak_odr hidden global [6 x i8] c"a\\b\22;\00", comdat($"odd name")
@pair = linkonce_odr dso_local protected global { i8, <{ i16 }> } { i8 255, <{ i16 }> <{ i16 u0xFFFE }> }, comdat
@outer = common addrspace(1) global %Outer zeroinitializer
@unknown = external addrspace(2) externally_initialized constant %Opaque
@maybe = extern_weak thread_local(localexec) global i8, no_sanitize_address
@tagged = global %"with space\21" {} "key"="value" #1
@wide = global [3 x i128] [i128 -1, i128 170141183460469231731687303715884105727, i128 s0x80]
@longs = global [3 x i64] [i64 -9223372036854775808, i64 18446744073709551615, i64 999999999999999999]
@floats = global [5 x float] [float 1.5, float -0.0, float 0x7FF8000020000000, float 0x36A0000000000000, float 2.5e+1]
@others = global { half, half, bfloat, double } { half 0xH3C01, half 0.5, bfloat 0xR3F81, double 1.0e-310 }
@huge = global { fp128, x86_fp80 } { fp128 0xL00000000000000013FFF000000000000, x86_fp80 0xK3FFF8000000000000001 }
@lanes = global [3 x <2 x i8>] [<2 x i8> splat (i8 3), <2 x i8> <i8 0, i8 0>, <2 x i8> <i8 poison, i8 undef>]
@empty = global [0 x i8] []

@member = global ptr getelementptr inbounds nuw ([3 x i64], ptr @longs, i64 0, i64 2)
@ranged = global ptr getelementptr inrange(0, 8) (i8, ptr @longs, i64 8)
@generic = global ptr addrspace(4) addrspacecast (ptr @late to ptr addrspace(4))
@distance = global i64 sub (i64 ptrtoint (ptr @late to i64), i64 ptrtoaddr (ptr @early to i64))
@address = global ptr inttoptr (i64 4096 to ptr)

@folded.address = global ptr getelementptr ([3 x i64], ptr @longs, i32 0, i32 0)
@folded.cast = global ptr bitcast (ptr @late to ptr)
@folded.null = global ptr inttoptr (i64 0 to ptr)
@folded.bits = global float bitcast (i32 1065353216 to float)
@folded.sum = global i8 add (i8 trunc (i32 511 to i8), i8 xor (i8 1, i8 3))
@folded.order = global i64 add (i64 1, i64 ptrtoint (ptr @late to i64))
@folded.lanes = global <2 x i8> sub (<2 x i8> <i8 5, i8 6>, <2 x i8> splat (i8 1))
@folded.lane = global i8 extractelement (<2 x i8> insertelement (<2 x i8> zeroinitializer, i8 9, i32 1), i32 1)
@folded.shuffle = global <2 x i8> shufflevector (<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>, <2 x i32> <i32 3, i32 0>)
@folded.spaces = global ptr addrspacecast (ptr addrspace(4) addrspacecast (ptr @late to ptr addrspace(4)) to ptr)
@folded.narrow = global i32 trunc (i64 ptrtoint (ptr @late to i64) to i32)

@first = alias i8, getelementptr (i8, ptr @second, i64 1)
@second = internal alias i32, ptr @late
@third = alias i32, addrspacecast (ptr @late to ptr addrspace(4))

declare !note !0 extern_weak cc75 zeroext i8 @declared(i32 signext, ptr byval(%Inner) align(2), ...) #0
declare range(i32 0, 9) i32 @reads(ptr captures(none) initializes((0, 4), (8, 12)), ptr captures(ret: address)) #1
declare nofpclass(nan inf) float @pure(ptr dereferenceable(8) dereferenceable_or_null(9)) memory(none) uwtable(sync)

define cc 76 void @kernel() local_unnamed_addr section "text" comdat($pair) align 8 prefix { i8 } { i8 1 } !note !1 {
  ret void
}

attributes #0 = { alignstack=8 convergent noinline "flag" "key"="value" }
attributes #1 = { "other"="1" }

!named = !{!0}
!named = !{!1}
!odd\20name = !{}

!0 = !{!"text\00", i32 1, null, ptr @late, !{float 1.0}, !1}
!1 = distinct !{!1}

^0 = module: (path: "globals.o", hash: (0, 0, 0, 0, 0))
