; Folds to a constant of 2^28 parts. Made into bitcode by: opt-22 -passes=instsimplify -disable-verify doubling.ll
define i64 @f() {
entry:
  %0 = ptrtoint ptr @f to i64
  %1 = add i64 %0, %0
  %2 = add i64 %1, %1
  %3 = add i64 %2, %2
  %4 = add i64 %3, %3
  %5 = add i64 %4, %4
  %6 = add i64 %5, %5
  %7 = add i64 %6, %6
  %8 = add i64 %7, %7
  %9 = add i64 %8, %8
  %10 = add i64 %9, %9
  %11 = add i64 %10, %10
  %12 = add i64 %11, %11
  %13 = add i64 %12, %12
  %14 = add i64 %13, %13
  %15 = add i64 %14, %14
  %16 = add i64 %15, %15
  %17 = add i64 %16, %16
  %18 = add i64 %17, %17
  %19 = add i64 %18, %18
  %20 = add i64 %19, %19
  %21 = add i64 %20, %20
  %22 = add i64 %21, %21
  %23 = add i64 %22, %22
  %24 = add i64 %23, %23
  %25 = add i64 %24, %24
  %26 = add i64 %25, %25
  %27 = add i64 %26, %26
  ret i64 %27
}
