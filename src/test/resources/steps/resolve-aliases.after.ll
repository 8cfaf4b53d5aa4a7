target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

define internal i32 @square(i32 %x) {
0:
  %product = mul i32 %x, %x
  ret i32 %product
}

define i32 @caller() {
0:
  %nine = call i32 @square(i32 3)
  ret i32 %nine
}

define i32 @exported(i32 %0) {
1:
  %2 = call i32 @square(i32 %0)
  ret i32 %2
}
