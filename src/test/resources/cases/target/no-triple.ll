; REFUSES: no target triple.*-mtriple
define void @f() {
  ret void
}
