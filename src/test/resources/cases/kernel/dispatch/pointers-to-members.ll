; From clang -O2: pointers to plain and virtual member functions of two bases, and a null one.
; IN: 3 7
; OUT: 137455241
target triple = "spirv64"

%struct.C = type { %struct.P.base, [4 x i8], %struct.A.base, [4 x i8] }
%struct.P.base = type <{ ptr, i32 }>
%struct.A.base = type <{ ptr, i32 }>

@__const.run.ms = private constant [5 x { i64, i64 }] [{ i64, i64 } { i64 ptrtoint (ptr @_ZN1A5plainEj to i64), i64 16 }, { i64, i64 } { i64 1, i64 16 }, { i64, i64 } { i64 9, i64 16 }, { i64, i64 } { i64 ptrtoint (ptr @_ZN1C3ownEj to i64), i64 0 }, { i64, i64 } zeroinitializer], align 16
@_ZTV1C = linkonce_odr constant { [4 x ptr], [4 x ptr] } { [4 x ptr] [ptr null, ptr null, ptr @_ZN1P3padEv, ptr @_ZN1C2v2Ej], [4 x ptr] [ptr inttoptr (i64 -16 to ptr), ptr null, ptr @_ZN1A2v1Ej, ptr @_ZThn16_N1C2v2Ej] }, align 8

define i32 @run(i32 %0, i32 %1) {
  %3 = alloca %struct.C, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i32 11, ptr %4, align 8
  %5 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store ptr getelementptr inbounds nuw inrange(-16, 16) (i8, ptr @_ZTV1C, i64 16), ptr %3, align 8
  store ptr getelementptr inbounds nuw inrange(-16, 16) (i8, ptr @_ZTV1C, i64 48), ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i32 %0, ptr %6, align 8
  %7 = icmp eq i32 %1, 0
  br i1 %7, label %8, label %10

8:
  %9 = phi i32 [ 0, %2 ], [ %27, %10 ]
  ret i32 %9

10:
  %11 = phi i32 [ %27, %10 ], [ 0, %2 ]
  %12 = phi i32 [ %28, %10 ], [ 0, %2 ]
  %13 = mul i32 %11, 17
  %14 = urem i32 %12, 5
  %15 = zext nneg i32 %14 to i64
  %16 = getelementptr inbounds nuw { i64, i64 }, ptr @__const.run.ms, i64 %15
  %17 = load i64, ptr %16, align 16
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %19 = load i64, ptr %18, align 8
  %20 = add i32 %12, 2
  %21 = call fastcc i32 @_ZL2goR1CMS_FjjEj(ptr align 8 dereferenceable(28) %3, i64 %17, i64 %19, i32 %20)
  %22 = add i32 %21, %13
  %23 = icmp eq i64 %17, ptrtoint (ptr @_ZN1C3ownEj to i64)
  %24 = icmp samesign ugt i32 %14, 2
  %25 = and i1 %24, %23
  %26 = zext i1 %25 to i32
  %27 = add i32 %22, %26
  %28 = add nuw i32 %12, 1
  %29 = icmp eq i32 %28, %1
  br i1 %29, label %8, label %10
}

define linkonce_odr i32 @_ZN1A5plainEj(ptr align 8 dereferenceable(12) %0, i32 %1) align 2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i32, ptr %3, align 8
  %5 = add i32 %4, %1
  ret i32 %5
}

define linkonce_odr i32 @_ZN1C3ownEj(ptr align 8 dereferenceable(28) %0, i32 %1) align 2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i32, ptr %3, align 8
  %5 = sub i32 %4, %1
  ret i32 %5
}

define internal fastcc i32 @_ZL2goR1CMS_FjjEj(ptr align 8 dereferenceable(28) %0, i64 %1, i64 %2, i32 %3) {
  %5 = icmp eq i64 %1, 0
  br i1 %5, label %20, label %6

6:
  %7 = getelementptr inbounds i8, ptr %0, i64 %2
  %8 = and i64 %1, 1
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %15, label %10

10:
  %11 = load ptr, ptr %7, align 8
  %12 = getelementptr i8, ptr %11, i64 %1
  %13 = getelementptr i8, ptr %12, i64 -1
  %14 = load ptr, ptr %13, align 8
  br label %17

15:
  %16 = inttoptr i64 %1 to ptr
  br label %17

17:
  %18 = phi ptr [ %14, %10 ], [ %16, %15 ]
  %19 = tail call i32 %18(ptr align 8 dereferenceable(28) %7, i32 %3)
  br label %20

20:
  %21 = phi i32 [ %19, %17 ], [ 99, %4 ]
  ret i32 %21
}

define linkonce_odr i32 @_ZN1P3padEv(ptr align 8 dereferenceable(12) %0) align 2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load i32, ptr %2, align 8
  ret i32 %3
}

define linkonce_odr i32 @_ZN1C2v2Ej(ptr align 8 dereferenceable(28) %0, i32 %1) align 2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i32, ptr %3, align 8
  %5 = mul i32 %4, %1
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = load i32, ptr %6, align 8
  %8 = add i32 %5, %7
  ret i32 %8
}

define linkonce_odr i32 @_ZN1A2v1Ej(ptr align 8 dereferenceable(12) %0, i32 %1) align 2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i32, ptr %3, align 8
  %5 = mul i32 %4, %1
  ret i32 %5
}

define linkonce_odr i32 @_ZThn16_N1C2v2Ej(ptr %0, i32 %1) align 2 {
  %3 = getelementptr inbounds i8, ptr %0, i64 -8
  %4 = load i32, ptr %3, align 8
  %5 = mul i32 %4, %1
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load i32, ptr %6, align 8
  %8 = add i32 %5, %7
  ret i32 %8
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = load i32, ptr addrspace(1) %in
  %second = getelementptr i32, ptr addrspace(1) %in, i32 1
  %b = load i32, ptr addrspace(1) %second
  %result = call i32 @run(i32 %a, i32 %b)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
