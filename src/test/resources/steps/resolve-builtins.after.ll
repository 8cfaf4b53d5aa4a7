target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

declare <2 x i32> @_Z6islessDv2_fS_(<2 x float>, <2 x float>)

declare i32 @_Z3clzj(i32)

declare i64 @_Z13get_global_idj(i32)

declare void @_Z7barrierj(i32)

declare void @_Z3logPKc(ptr)

define void @f(<2 x float> %a, <2 x float> %b, i32 %x, ptr %text) {
0:
  %1 = fcmp olt <2 x float> %a, %b
  %2 = sext <2 x i1> %1 to <2 x i32>
  %3 = call i32 @llvm.ctlz(i32 %x, i1 false)
  %4 = call <3 x i64> @__spirv_BuiltInGlobalInvocationId_R0()
  %5 = extractelement <3 x i64> %4, i32 1
  call void @__spirv_ControlBarrier_R0(i32 2, i32 2, i32 272)
  call void @_Z3logPKc(ptr %text)
  ret void
}

declare <3 x i64> @__spirv_BuiltInGlobalInvocationId_R0()
declare void @__spirv_ControlBarrier_R0(i32, i32, i32)
