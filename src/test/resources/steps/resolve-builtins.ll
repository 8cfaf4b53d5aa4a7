; A builtin becomes plain IR, an intrinsic or a SPIR-V operation. A program's own overload stays a call.
target triple = "spirv64"

declare <2 x i32> @_Z6islessDv2_fS_(<2 x float>, <2 x float>)
declare i32 @_Z3clzj(i32)
declare i64 @_Z13get_global_idj(i32)
declare void @_Z7barrierj(i32)
declare void @_Z3logPKc(ptr)

define void @f(<2 x float> %a, <2 x float> %b, i32 %x, ptr %text) {
  %less = call <2 x i32> @_Z6islessDv2_fS_(<2 x float> %a, <2 x float> %b)
  %zeros = call i32 @_Z3clzj(i32 %x)
  %id = call i64 @_Z13get_global_idj(i32 1)
  call void @_Z7barrierj(i32 1)
  call void @_Z3logPKc(ptr %text)
  ret void
}
