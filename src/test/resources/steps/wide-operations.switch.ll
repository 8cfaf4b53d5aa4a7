; A switch on a wide integer becomes comparisons, and a switch on the number of the case that matches.
target triple = "spirv64"

define i32 @f(i128 %x) {
entry:
  switch i128 %x, label %other [ i128 5, label %small
                                 i128 18446744073709551616, label %large ]
small:
  ret i32 1
large:
  ret i32 2
other:
  ret i32 0
}
