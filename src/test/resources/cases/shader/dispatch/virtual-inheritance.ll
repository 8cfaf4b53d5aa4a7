; From clang -O2: a diamond of virtual bases, whose constructors make virtual calls. clang stores a table's address as
; one type of pointer and loads it as another.
; IN: 3 7
; OUT: 24620
target triple = "spirv-unknown-vulkan1.3-compute"

%struct.D = type { %struct.L.base, [4 x i8], %struct.R.base, [4 x i8], %struct.B.base, [4 x i8] }
%struct.L.base = type <{ ptr, i32 }>
%struct.R.base = type <{ ptr, i32 }>
%struct.B.base = type <{ ptr, i32 }>
%struct.L = type <{ ptr, i32, [4 x i8], %struct.B.base, [4 x i8] }>
%struct.R = type <{ ptr, i32, [4 x i8], %struct.B.base, [4 x i8] }>
%struct.B = type <{ ptr, i32, [4 x i8] }>

@_ZTV1D = linkonce_odr addrspace(1) constant { [4 x ptr addrspace(1)], [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] } { [4 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 32 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN1D1fEj to ptr addrspace(1))], [4 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 16 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN1R1gEv to ptr addrspace(1))], [6 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 -32 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 -32 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZTv0_n24_N1D1fEj to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZTv0_n32_N1R1gEv to ptr addrspace(1))] }, align 8
@_ZTT1D = linkonce_odr addrspace(1) constant [7 x ptr addrspace(1)] [ptr addrspace(1) getelementptr inbounds inrange(-24, 8) ({ [4 x ptr addrspace(1)], [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTV1D, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-24, 8) ({ [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTC1D0_1L, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-32, 16) ({ [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTC1D0_1L, i32 0, i32 1, i32 4), ptr addrspace(1) getelementptr inbounds inrange(-24, 8) ({ [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTC1D16_1R, i32 0, i32 0, i32 3), ptr addrspace(1) getelementptr inbounds inrange(-32, 16) ({ [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTC1D16_1R, i32 0, i32 1, i32 4), ptr addrspace(1) getelementptr inbounds inrange(-32, 16) ({ [4 x ptr addrspace(1)], [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTV1D, i32 0, i32 2, i32 4), ptr addrspace(1) getelementptr inbounds inrange(-24, 8) ({ [4 x ptr addrspace(1)], [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] }, ptr addrspace(1) @_ZTV1D, i32 0, i32 1, i32 3)], align 8
@_ZTC1D0_1L = linkonce_odr addrspace(1) constant { [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] } { [4 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 32 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN1L1fEj to ptr addrspace(1))], [6 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) inttoptr (i64 -32 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 -32 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZTv0_n24_N1L1fEj to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN1B1gEv to ptr addrspace(1))] }, align 8
@_ZTC1D16_1R = linkonce_odr addrspace(1) constant { [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] } { [4 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN1R1gEv to ptr addrspace(1))], [6 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN1B1fEj to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZTv0_n32_N1R1gEv to ptr addrspace(1))] }, align 8
@_ZTV1B = linkonce_odr addrspace(1) constant { [4 x ptr addrspace(1)] } { [4 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN1B1fEj to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN1B1gEv to ptr addrspace(1))] }, align 8
@_ZTV1L = linkonce_odr addrspace(1) constant { [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] } { [4 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN1L1fEj to ptr addrspace(1))], [6 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZTv0_n24_N1L1fEj to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZN1B1gEv to ptr addrspace(1))] }, align 8
@_ZTV1R = linkonce_odr addrspace(1) constant { [4 x ptr addrspace(1)], [6 x ptr addrspace(1)] } { [4 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN1R1gEv to ptr addrspace(1))], [6 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) inttoptr (i64 -16 to ptr addrspace(1)), ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZN1B1fEj to ptr addrspace(1)), ptr addrspace(1) addrspacecast (ptr @_ZTv0_n32_N1R1gEv to ptr addrspace(1))] }, align 8

define spir_func i32 @run(i32 %0, i32 %1) {
  %3 = alloca %struct.D, align 8
  %4 = alloca %struct.L, align 8
  %5 = alloca %struct.R, align 8
  %6 = alloca %struct.B, align 8
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store ptr addrspace(1) getelementptr inbounds nuw inrange(-16, 16) (i8, ptr addrspace(1) @_ZTV1B, i64 16), ptr %7, align 8
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i32 1, ptr %8, align 8
  call spir_func void @_ZN1LC2Ej(ptr align 8 dereferenceable(28) %3, ptr addrspacecast (ptr addrspace(1) getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTT1D, i64 8) to ptr), i32 %0)
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 16
  call spir_func void @_ZN1RC2Ej(ptr align 8 dereferenceable(12) %9, ptr addrspacecast (ptr addrspace(1) getelementptr inbounds nuw (i8, ptr addrspace(1) @_ZTT1D, i64 24) to ptr), i32 %1)
  store ptr addrspace(1) getelementptr inbounds nuw inrange(-24, 8) (i8, ptr addrspace(1) @_ZTV1D, i64 24), ptr %3, align 8
  store ptr addrspace(1) getelementptr inbounds nuw inrange(-32, 16) (i8, ptr addrspace(1) @_ZTV1D, i64 96), ptr %7, align 8
  store ptr addrspace(1) getelementptr inbounds nuw inrange(-24, 8) (i8, ptr addrspace(1) @_ZTV1D, i64 56), ptr %9, align 8
  call spir_func void @_ZN1LC1Ej(ptr align 8 dereferenceable(12) %4, i32 %1)
  call spir_func void @_ZN1RC1Ej(ptr align 8 dereferenceable(12) %5, i32 %0)
  store ptr addrspace(1) getelementptr inbounds nuw inrange(-16, 16) (i8, ptr addrspace(1) @_ZTV1B, i64 16), ptr %6, align 8
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i32 1, ptr %10, align 8
  %11 = load ptr, ptr %3, align 8
  %12 = getelementptr i8, ptr %11, i64 -24
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr inbounds i8, ptr %3, i64 %13
  %15 = call spir_func i32 @_ZL3useR1B(ptr align 8 dereferenceable(12) %14)
  %16 = load ptr, ptr %4, align 8
  %17 = getelementptr i8, ptr %16, i64 -24
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr inbounds i8, ptr %4, i64 %18
  %20 = call spir_func i32 @_ZL3useR1B(ptr align 8 dereferenceable(12) %19)
  %21 = mul i32 %20, 3
  %22 = add i32 %21, %15
  %23 = load ptr, ptr %5, align 8
  %24 = getelementptr i8, ptr %23, i64 -24
  %25 = load i64, ptr %24, align 8
  %26 = getelementptr inbounds i8, ptr %5, i64 %25
  %27 = call spir_func i32 @_ZL3useR1B(ptr align 8 dereferenceable(12) %26)
  %28 = mul i32 %27, 7
  %29 = add i32 %22, %28
  %30 = call spir_func i32 @_ZL3useR1B(ptr align 8 dereferenceable(12) %6)
  %31 = add i32 %29, %30
  ret i32 %31
}

define linkonce_odr spir_func void @_ZN1LC1Ej(ptr align 8 dereferenceable(12) %0, i32 %1) align 2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 1, ptr %4, align 8
  store ptr addrspace(1) getelementptr inbounds nuw inrange(-24, 8) (i8, ptr addrspace(1) @_ZTV1L, i64 24), ptr %0, align 8
  store ptr addrspace(1) getelementptr inbounds nuw inrange(-32, 16) (i8, ptr addrspace(1) @_ZTV1L, i64 64), ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %1, ptr %5, align 8
  %6 = mul i32 %1, 3
  %7 = load i64, ptr getelementptr (i8, ptr inttoptr (i64 ptrtoint (ptr addrspace(1) getelementptr inbounds nuw inrange(-24, 8) (i8, ptr addrspace(1) @_ZTV1L, i64 24) to i64) to ptr), i64 -24), align 8
  %8 = getelementptr inbounds i8, ptr %0, i64 %7
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %10 = load i32, ptr %9, align 8
  %11 = add i32 %10, %6
  store i32 %11, ptr %9, align 8
  ret void
}

define linkonce_odr spir_func void @_ZN1RC1Ej(ptr align 8 dereferenceable(12) %0, i32 %1) align 2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 1, ptr %4, align 8
  store ptr addrspace(1) getelementptr inbounds nuw inrange(-24, 8) (i8, ptr addrspace(1) @_ZTV1R, i64 24), ptr %0, align 8
  store ptr addrspace(1) getelementptr inbounds nuw inrange(-32, 16) (i8, ptr addrspace(1) @_ZTV1R, i64 64), ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = shl i32 %1, 1
  %7 = add i32 %6, 9
  store i32 %7, ptr %5, align 8
  ret void
}

define internal spir_func i32 @_ZL3useR1B(ptr align 8 dereferenceable(12) %0) {
  %2 = load ptr addrspace(1), ptr %0, align 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %2, align 8
  %4 = tail call spir_func addrspace(1) i32 %3(ptr align 8 dereferenceable(12) %0, i32 4)
  %5 = mul i32 %4, 100
  %6 = load ptr addrspace(1), ptr %0, align 8
  %7 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  %8 = load ptr addrspace(1), ptr addrspace(1) %7, align 8
  %9 = tail call spir_func addrspace(1) i32 %8(ptr align 8 dereferenceable(12) %0)
  %10 = add i32 %9, %5
  ret i32 %10
}

define linkonce_odr spir_func void @_ZN1LC2Ej(ptr align 8 dereferenceable(12) %0, ptr %1, i32 %2) align 2 {
  %4 = load ptr addrspace(1), ptr %1, align 8
  store ptr addrspace(1) %4, ptr %0, align 8
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %6 = load ptr addrspace(1), ptr %5, align 8
  %7 = ptrtoint ptr addrspace(1) %4 to i64
  %8 = inttoptr i64 %7 to ptr
  %9 = getelementptr i8, ptr %8, i64 -24
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds i8, ptr %0, i64 %10
  store ptr addrspace(1) %6, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %2, ptr %12, align 8
  %13 = load ptr addrspace(1), ptr %0, align 8
  %14 = load ptr addrspace(1), ptr addrspace(1) %13, align 8
  %15 = tail call spir_func addrspace(1) i32 %14(ptr align 8 dereferenceable(12) %0, i32 3)
  %16 = load ptr, ptr %0, align 8
  %17 = getelementptr i8, ptr %16, i64 -24
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr inbounds i8, ptr %0, i64 %18
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  store i32 %15, ptr %20, align 8
  ret void
}

define linkonce_odr spir_func void @_ZN1RC2Ej(ptr align 8 dereferenceable(12) %0, ptr %1, i32 %2) align 2 {
  %4 = load ptr addrspace(1), ptr %1, align 8
  store ptr addrspace(1) %4, ptr %0, align 8
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %6 = load ptr addrspace(1), ptr %5, align 8
  %7 = ptrtoint ptr addrspace(1) %4 to i64
  %8 = inttoptr i64 %7 to ptr
  %9 = getelementptr i8, ptr %8, i64 -24
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds i8, ptr %0, i64 %10
  store ptr addrspace(1) %6, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %2, ptr %12, align 8
  %13 = load ptr addrspace(1), ptr %0, align 8
  %14 = load ptr addrspace(1), ptr addrspace(1) %13, align 8
  %15 = tail call spir_func addrspace(1) i32 %14(ptr align 8 dereferenceable(12) %0)
  %16 = load i32, ptr %12, align 8
  %17 = add i32 %16, %15
  store i32 %17, ptr %12, align 8
  ret void
}

define linkonce_odr spir_func i32 @_ZN1L1fEj(ptr align 8 dereferenceable(12) %0, i32 %1) align 2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i32, ptr %3, align 8
  %5 = mul i32 %4, %1
  %6 = load ptr, ptr %0, align 8
  %7 = getelementptr i8, ptr %6, i64 -24
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr inbounds i8, ptr %0, i64 %8
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %11 = load i32, ptr %10, align 8
  %12 = add i32 %11, %5
  ret i32 %12
}

define linkonce_odr spir_func i32 @_ZTv0_n24_N1L1fEj(ptr %0, i32 %1) align 2 {
  %3 = load ptr, ptr %0, align 8
  %4 = getelementptr inbounds i8, ptr %3, i64 -24
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %0, i64 %5
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %8 = load i32, ptr %7, align 8
  %9 = mul i32 %8, %1
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr i8, ptr %10, i64 -24
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds i8, ptr %6, i64 %12
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %15 = load i32, ptr %14, align 8
  %16 = add i32 %15, %9
  ret i32 %16
}

define linkonce_odr spir_func i32 @_ZN1B1gEv(ptr align 8 dereferenceable(12) %0) align 2 {
  ret i32 5
}

define linkonce_odr spir_func i32 @_ZN1R1gEv(ptr align 8 dereferenceable(12) %0) align 2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load i32, ptr %2, align 8
  %4 = add i32 %3, 9
  ret i32 %4
}

define linkonce_odr spir_func i32 @_ZN1B1fEj(ptr align 8 dereferenceable(12) %0, i32 %1) align 2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i32, ptr %3, align 8
  %5 = add i32 %4, %1
  ret i32 %5
}

define linkonce_odr spir_func i32 @_ZTv0_n32_N1R1gEv(ptr %0) align 2 {
  %2 = load ptr, ptr %0, align 8
  %3 = getelementptr inbounds i8, ptr %2, i64 -32
  %4 = load i64, ptr %3, align 8
  %5 = getelementptr inbounds i8, ptr %0, i64 %4
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %7 = load i32, ptr %6, align 8
  %8 = add i32 %7, 9
  ret i32 %8
}

define linkonce_odr spir_func i32 @_ZN1D1fEj(ptr align 8 dereferenceable(28) %0, i32 %1) align 2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i32, ptr %3, align 8
  %5 = mul i32 %4, %1
  %6 = load ptr, ptr %0, align 8
  %7 = getelementptr i8, ptr %6, i64 -24
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr inbounds i8, ptr %0, i64 %8
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %11 = load i32, ptr %10, align 8
  %12 = add i32 %11, %5
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load ptr addrspace(1), ptr %13, align 8
  %15 = load ptr addrspace(1), ptr addrspace(1) %14, align 8
  %16 = tail call spir_func addrspace(1) i32 %15(ptr align 8 dereferenceable(12) %13)
  %17 = add i32 %12, %16
  ret i32 %17
}

define linkonce_odr spir_func i32 @_ZTv0_n24_N1D1fEj(ptr %0, i32 %1) align 2 {
  %3 = load ptr, ptr %0, align 8
  %4 = getelementptr inbounds i8, ptr %3, i64 -24
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %0, i64 %5
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %8 = load i32, ptr %7, align 8
  %9 = mul i32 %8, %1
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr i8, ptr %10, i64 -24
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds i8, ptr %6, i64 %12
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %15 = load i32, ptr %14, align 8
  %16 = add i32 %15, %9
  %17 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %18 = load ptr addrspace(1), ptr %17, align 8
  %19 = load ptr addrspace(1), ptr addrspace(1) %18, align 8
  %20 = tail call spir_func addrspace(1) i32 %19(ptr align 8 dereferenceable(12) %17)
  %21 = add i32 %16, %20
  ret i32 %21
}

@name = private constant [7 x i8] c"buffer\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %in = call target("spirv.VulkanBuffer", [0 x i32], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %in, i32 0)
  %a = load i32, ptr addrspace(11) %first
  %second = getelementptr i32, ptr addrspace(11) %first, i32 1
  %b = load i32, ptr addrspace(11) %second
  %result = call i32 @run(i32 %a, i32 %b)
  %place = call ptr addrspace(11) @llvm.spv.resource.getpointer(
      target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 0)
  store i32 %result, ptr addrspace(11) %place
  ret void
}
