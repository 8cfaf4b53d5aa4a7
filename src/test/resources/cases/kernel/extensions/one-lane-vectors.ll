; FLAGS: --spirv-ext=+SPV_EXT_long_vector
; HAS: OpTypeVectorIdEXT %float %uint_1
target triple = "spirv64"

@g = addrspace(1) global <1 x i32> <i32 3>
@b = addrspace(1) global <1 x i1> <i1 true>
define <1 x half> @k(<1 x float> %v, <1 x i64> %l, ptr %p, <1 x ptr> %q, i32 %i, <1 x i7> %o, <1 x i128> %w) {
  %a = fadd <1 x float> %v, <float 1.0>
  %s = call <1 x float> @llvm.sqrt(<1 x float> %a)
  %c = fcmp olt <1 x float> %a, %s
  %t = select <1 x i1> %c, <1 x float> %a, <1 x float> %s
  %x = shufflevector <1 x float> %t, <1 x float> %a, <5 x i32> <i32 0, i32 1, i32 0, i32 1, i32 1>
  %y = shufflevector <5 x float> %x, <5 x float> poison, <1 x i32> <i32 2>
  %e = extractelement <1 x float> %y, i32 %i
  %n = insertelement <1 x float> poison, float %e, i32 0
  %bi = bitcast <1 x i64> %l to <2 x i32>
  %bj = bitcast <1 x float> %n to i32
  %bk = bitcast <1 x i1> %c to i1
  %r = call i64 @llvm.vector.reduce.add(<1 x i64> %l)
  %any = call i1 @llvm.vector.reduce.or(<1 x i1> %c)
  store <1 x i1> %c, ptr %p
  %ld = load <1 x i32>, ptr addrspace(1) @g
  %pi = ptrtoint <1 x ptr> %q to <1 x i64>
  %oo = add <1 x i7> %o, %o
  %ww = mul <1 x i128> %w, %w
  %tr = trunc <1 x i128> %ww to <1 x i32>
  store <1 x i32> %tr, ptr %p
  store <1 x i64> %pi, ptr %p
  store <1 x i7> %oo, ptr %p
  %z = zext <1 x i1> %c to <1 x i32>
  %fs = call <1 x i32> @llvm.fshl(<1 x i32> %z, <1 x i32> %ld, <1 x i32> %ld)
  store <1 x i32> %fs, ptr %p
  %h = fptrunc <1 x float> %n to <1 x half>
  ret <1 x half> %h
}
