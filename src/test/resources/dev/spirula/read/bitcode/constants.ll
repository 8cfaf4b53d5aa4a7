; Every type, every constant, and every property of a global.
target triple = "spirv32-unknown-unknown"

%named = type { i8, %packed }
%packed = type <{ i16, ptr }>
%hidden = type opaque
%0 = type { float }

$group = comdat any

@bool = global i1 true
@odd = global i7 -64
@least = global i64 -9223372036854775808
@wide = global i128 -2
@wide.low = global i128 9223372036854775808
@wide.odd = global i200 1267650600228229401496703205377
@half = global half 0xH7E01
@bfloat = global bfloat 0xR3F80
@float = global float -0.0
@double = global double 0x7FF0000000000001
@fp80 = global x86_fp80 0xKC000C90FDAA22168C235
@fp128 = global fp128 0xL00000000000000014000800000000000
@ppc = global ppc_fp128 0xM3FF00000000000003C90000000000000
@null = global ptr addrspace(200) null
@undef = global %named undef
@poison = global <2 x i8> poison
@zero = global [1000000 x %0] zeroinitializer
@empty = global {} {}
@none = global [0 x i32] []
@string = constant [3 x i8] c"\00\FFa"
@string.c = constant [4 x i8] c"a\C3\A9\00"
@string.7 = constant [4 x i8] c"a b\00"
@string.6 = constant [4 x i8] c"a_b\00"
@shorts = constant [2 x i16] [i16 -1, i16 2]
@longs = constant <2 x i64> <i64 -1, i64 2>
@halves = constant [2 x half] [half 1.0, half -2.0]
@doubles = constant <2 x double> <double 1.5, double 0.0>
@splat = constant <4 x i32> splat (i32 -5)
@splat.float = constant <3 x float> splat (float 2.5)
@mask = constant <3 x i1> <i1 true, i1 poison, i1 false>
@nested = global %named { i8 1, %packed <{ i16 2, ptr @later }> }
@self = global { ptr, <{ i8 }> } { ptr @self, <{ i8 }> <{ i8 1 }> }
@later = external global %hidden
@handle = external global target("spirv.Image", float, 1, 0, 0, 0, 0, 0, 4000000000)

@member = global ptr getelementptr inbounds (%named, ptr @nested, i32 0, i32 1, i32 1)
@offset = global ptr getelementptr nuw (i8, ptr @nested, i32 3)
@ranged = global ptr getelementptr inbounds inrange(-4, 4) (i8, ptr @nested, i32 4)
@generic = global ptr addrspace(4) addrspacecast (ptr @nested to ptr addrspace(4))
@fixed = global ptr inttoptr (i32 64 to ptr)
@sum = global i64 add nuw (i64 ptrtoint (ptr @nested to i64), i64 1)
@distance = global i32 trunc (i64 sub nsw (i64 ptrtoint (ptr @self to i64), i64 ptrtoint (ptr @nested to i64)) to i32)
@flipped = global i64 xor (i64 ptrtoaddr (ptr @nested to i64), i64 1)
@lane = global i32 extractelement (<2 x i32> bitcast (i64 ptrtoint (ptr @self to i64) to <2 x i32>), i32 1)
@lanes = global <2 x i32> insertelement (<2 x i32> <i32 1, i32 2>, i32 7, i64 ptrtoint (ptr @self to i64))
@equivalent = global ptr dso_local_equivalent @function
@unchecked = global ptr no_cfi @function

@0 = private unnamed_addr addrspace(2) constant i32 1, align 64
@internal = internal thread_local addrspace(3) global i32 undef, section "first"
@weak = weak hidden global i32 1, section "second", comdat($group)
@weak.odr = weak_odr protected global i32 1, !note !0
@linkonce = linkonce externally_initialized global i32 1
@linkonce.odr = linkonce_odr dso_local global i32 1 #0
@common = common global i32 0
@available = available_externally global i32 1
@maybe = extern_weak global i32
@llvm.used = appending global [1 x ptr] [ptr @weak], section "llvm.metadata"

@alias = alias i32, ptr @weak.odr
@alias.member = internal alias i8, getelementptr (i8, ptr @nested, i32 1)
@alias.hidden = weak hidden alias void (), ptr @function

define linkonce_odr hidden void @function() section "first" align 8 {
  store ptr getelementptr (i8, ptr getelementptr inbounds (%named, ptr @nested, i32 1), i64 ptrtoint (ptr @self to i64)), ptr @member, align 8
  store { i32, ptr } { i32 77, ptr @function }, ptr @later, align 8
  ret void
}

define internal void @1() addrspace(9) {
  ret void
}

declare !note !0 extern_weak target("spirv.Event") @event(target("spirv.Sampler"))

attributes #0 = { "key"="value" }

!0 = !{i128 5, <2 x float> <float 1.0, float 2.0>}
