; Reading one byte of a float does not fit the type of %floats, so that variable becomes an array of words.
; Reading a whole float as an integer needs only a bitcast, so %kept keeps its type.
target triple = "spirv-unknown-vulkan1.3-compute"

define i8 @byte(float %x) {
  %floats = alloca [2 x float]
  store float %x, ptr %floats
  %second = getelementptr i8, ptr %floats, i32 1
  %byte = load i8, ptr %second
  ret i8 %byte
}

define i32 @bits(float %x) {
  %kept = alloca float
  store float %x, ptr %kept
  %bits = load i32, ptr %kept
  ret i32 %bits
}
