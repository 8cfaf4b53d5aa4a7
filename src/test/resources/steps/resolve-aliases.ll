; Uses of aliases name the aliasee, even through a chain. The exported alias leaves a forwarding function.
target triple = "spirv64"

@exported = alias i32 (i32), ptr @square
@chained = internal alias i32 (i32), ptr @exported

define internal i32 @square(i32 %x) {
  %product = mul i32 %x, %x
  ret i32 %product
}

define i32 @caller() {
  %nine = call i32 @chained(i32 3)
  ret i32 %nine
}
