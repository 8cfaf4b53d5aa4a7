; A count with no small upper bound needs the extension.
; REFUSES: size is known only at run time needs --spirv-ext=\+SPV_INTEL_variable_length_array
target triple = "spirv64"

define void @f(i32 %n) {
  %array = alloca float, i32 %n
  ret void
}
