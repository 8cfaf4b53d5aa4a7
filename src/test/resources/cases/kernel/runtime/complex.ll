; Complex products and quotients in the shapes of x86-64, with Annex G's infinities. The values are libgcc's.
; OUT: 0x41300000 0x40000000 0x7f800000 0x7f800000 0xff800000 0xff800000 0x7f800000 0x7f800000 0x7fc00000 0x7fc00000
; OUT: 0x3f000000 0x40600000 0 0x3f800000 0x3f800000 0xbf800000 0x7f800000 0xff800000 0x7f800000 0xff800000 0 0
; OUT: 0x7fc00000 0x7fc00000 0 0x40260000 0 0x40000000 0 0x7ff00000 0 0x7ff00000 0 0xfff00000 0 0xfff00000 0 0x7ff00000
; OUT: 0 0x7ff00000 0 0x7ff80000 0 0x7ff80000 0 0x3fe00000 0 0x400c0000 0 0 0 0x3ff00000 0 0x3ff00000 0 0xbff00000 0
; OUT: 0x7ff00000 0 0xfff00000 0 0x7ff00000 0 0xfff00000 0 0 0 0 0 0x7ff80000 0 0x7ff80000
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %r1 = call <2 x float> @__mulsc3(float 1.0, float 2.0, float 3.0, float -4.0)
  %r2 = extractelement <2 x float> %r1, i32 0
  call void @float(ptr addrspace(1) %out, i32 0, float %r2)
  %r3 = extractelement <2 x float> %r1, i32 1
  call void @float(ptr addrspace(1) %out, i32 1, float %r3)
  %r4 = call <2 x float> @__mulsc3(float 0x7FF0000000000000, float 0x7FF8000000000000, float 2.0, float 3.0)
  %r5 = extractelement <2 x float> %r4, i32 0
  call void @float(ptr addrspace(1) %out, i32 2, float %r5)
  %r6 = extractelement <2 x float> %r4, i32 1
  call void @float(ptr addrspace(1) %out, i32 3, float %r6)
  %r7 = call <2 x float> @__mulsc3(float 2.0, float -3.0, float 0x7FF8000000000000, float 0xFFF0000000000000)
  %r8 = extractelement <2 x float> %r7, i32 0
  call void @float(ptr addrspace(1) %out, i32 4, float %r8)
  %r9 = extractelement <2 x float> %r7, i32 1
  call void @float(ptr addrspace(1) %out, i32 5, float %r9)
  %r10 = call <2 x float> @__mulsc3(float 0x47E0000000000000, float 0x7FF8000000000000, float 0x47E0000000000000, float 1.0)
  %r11 = extractelement <2 x float> %r10, i32 0
  call void @float(ptr addrspace(1) %out, i32 6, float %r11)
  %r12 = extractelement <2 x float> %r10, i32 1
  call void @float(ptr addrspace(1) %out, i32 7, float %r12)
  %r13 = call <2 x float> @__mulsc3(float 0x7FF8000000000000, float 1.0, float 1.0, float 1.0)
  %r14 = extractelement <2 x float> %r13, i32 0
  call void @float(ptr addrspace(1) %out, i32 8, float %r14)
  %r15 = extractelement <2 x float> %r13, i32 1
  call void @float(ptr addrspace(1) %out, i32 9, float %r15)
  %r16 = call <2 x float> @__divsc3(float -6.0, float 8.0, float 2.0, float 2.0)
  %r17 = extractelement <2 x float> %r16, i32 0
  call void @float(ptr addrspace(1) %out, i32 10, float %r17)
  %r18 = extractelement <2 x float> %r16, i32 1
  call void @float(ptr addrspace(1) %out, i32 11, float %r18)
  %r19 = call <2 x float> @__divsc3(float 0x47E0000000000000, float 0x47E0000000000000, float 0x47E0000000000000, float 0xC7E0000000000000)
  %r20 = extractelement <2 x float> %r19, i32 0
  call void @float(ptr addrspace(1) %out, i32 12, float %r20)
  %r21 = extractelement <2 x float> %r19, i32 1
  call void @float(ptr addrspace(1) %out, i32 13, float %r21)
  %r22 = call <2 x float> @__divsc3(float 0x39B0000000000000, float 0.0, float 0x39A0000000000000, float 0x39A0000000000000)
  %r23 = extractelement <2 x float> %r22, i32 0
  call void @float(ptr addrspace(1) %out, i32 14, float %r23)
  %r24 = extractelement <2 x float> %r22, i32 1
  call void @float(ptr addrspace(1) %out, i32 15, float %r24)
  %r25 = call <2 x float> @__divsc3(float 1.0, float -2.0, float 0.0, float 0.0)
  %r26 = extractelement <2 x float> %r25, i32 0
  call void @float(ptr addrspace(1) %out, i32 16, float %r26)
  %r27 = extractelement <2 x float> %r25, i32 1
  call void @float(ptr addrspace(1) %out, i32 17, float %r27)
  %r28 = call <2 x float> @__divsc3(float 0x7FF0000000000000, float 0x7FF8000000000000, float 2.0, float 3.0)
  %r29 = extractelement <2 x float> %r28, i32 0
  call void @float(ptr addrspace(1) %out, i32 18, float %r29)
  %r30 = extractelement <2 x float> %r28, i32 1
  call void @float(ptr addrspace(1) %out, i32 19, float %r30)
  %r31 = call <2 x float> @__divsc3(float 2.0, float 3.0, float 0x7FF0000000000000, float 0x7FF8000000000000)
  %r32 = extractelement <2 x float> %r31, i32 0
  call void @float(ptr addrspace(1) %out, i32 20, float %r32)
  %r33 = extractelement <2 x float> %r31, i32 1
  call void @float(ptr addrspace(1) %out, i32 21, float %r33)
  %r34 = call <2 x float> @__divsc3(float 0.0, float 0.0, float 0.0, float 0.0)
  %r35 = extractelement <2 x float> %r34, i32 0
  call void @float(ptr addrspace(1) %out, i32 22, float %r35)
  %r36 = extractelement <2 x float> %r34, i32 1
  call void @float(ptr addrspace(1) %out, i32 23, float %r36)
  %r37 = call { double, double } @__muldc3(double 1.0, double 2.0, double 3.0, double -4.0)
  %r38 = extractvalue { double, double } %r37, 0
  call void @double(ptr addrspace(1) %out, i32 24, double %r38)
  %r39 = extractvalue { double, double } %r37, 1
  call void @double(ptr addrspace(1) %out, i32 26, double %r39)
  %r40 = call { double, double } @__muldc3(double 0x7FF0000000000000, double 0x7FF8000000000000, double 2.0, double 3.0)
  %r41 = extractvalue { double, double } %r40, 0
  call void @double(ptr addrspace(1) %out, i32 28, double %r41)
  %r42 = extractvalue { double, double } %r40, 1
  call void @double(ptr addrspace(1) %out, i32 30, double %r42)
  %r43 = call { double, double } @__muldc3(double 2.0, double -3.0, double 0x7FF8000000000000, double 0xFFF0000000000000)
  %r44 = extractvalue { double, double } %r43, 0
  call void @double(ptr addrspace(1) %out, i32 32, double %r44)
  %r45 = extractvalue { double, double } %r43, 1
  call void @double(ptr addrspace(1) %out, i32 34, double %r45)
  %r46 = call { double, double } @__muldc3(double 0x7FE0000000000000, double 0x7FF8000000000000, double 0x7FE0000000000000, double 1.0)
  %r47 = extractvalue { double, double } %r46, 0
  call void @double(ptr addrspace(1) %out, i32 36, double %r47)
  %r48 = extractvalue { double, double } %r46, 1
  call void @double(ptr addrspace(1) %out, i32 38, double %r48)
  %r49 = call { double, double } @__muldc3(double 0x7FF8000000000000, double 1.0, double 1.0, double 1.0)
  %r50 = extractvalue { double, double } %r49, 0
  call void @double(ptr addrspace(1) %out, i32 40, double %r50)
  %r51 = extractvalue { double, double } %r49, 1
  call void @double(ptr addrspace(1) %out, i32 42, double %r51)
  %r52 = call { double, double } @__divdc3(double -6.0, double 8.0, double 2.0, double 2.0)
  %r53 = extractvalue { double, double } %r52, 0
  call void @double(ptr addrspace(1) %out, i32 44, double %r53)
  %r54 = extractvalue { double, double } %r52, 1
  call void @double(ptr addrspace(1) %out, i32 46, double %r54)
  %r55 = call { double, double } @__divdc3(double 0x7FE0000000000000, double 0x7FE0000000000000, double 0x7FE0000000000000, double 0xFFE0000000000000)
  %r56 = extractvalue { double, double } %r55, 0
  call void @double(ptr addrspace(1) %out, i32 48, double %r56)
  %r57 = extractvalue { double, double } %r55, 1
  call void @double(ptr addrspace(1) %out, i32 50, double %r57)
  %r58 = call { double, double } @__divdc3(double 0x39B0000000000000, double 0.0, double 0x39A0000000000000, double 0x39A0000000000000)
  %r59 = extractvalue { double, double } %r58, 0
  call void @double(ptr addrspace(1) %out, i32 52, double %r59)
  %r60 = extractvalue { double, double } %r58, 1
  call void @double(ptr addrspace(1) %out, i32 54, double %r60)
  %r61 = call { double, double } @__divdc3(double 1.0, double -2.0, double 0.0, double 0.0)
  %r62 = extractvalue { double, double } %r61, 0
  call void @double(ptr addrspace(1) %out, i32 56, double %r62)
  %r63 = extractvalue { double, double } %r61, 1
  call void @double(ptr addrspace(1) %out, i32 58, double %r63)
  %r64 = call { double, double } @__divdc3(double 0x7FF0000000000000, double 0x7FF8000000000000, double 2.0, double 3.0)
  %r65 = extractvalue { double, double } %r64, 0
  call void @double(ptr addrspace(1) %out, i32 60, double %r65)
  %r66 = extractvalue { double, double } %r64, 1
  call void @double(ptr addrspace(1) %out, i32 62, double %r66)
  %r67 = call { double, double } @__divdc3(double 2.0, double 3.0, double 0x7FF0000000000000, double 0x7FF8000000000000)
  %r68 = extractvalue { double, double } %r67, 0
  call void @double(ptr addrspace(1) %out, i32 64, double %r68)
  %r69 = extractvalue { double, double } %r67, 1
  call void @double(ptr addrspace(1) %out, i32 66, double %r69)
  %r70 = call { double, double } @__divdc3(double 0.0, double 0.0, double 0.0, double 0.0)
  %r71 = extractvalue { double, double } %r70, 0
  call void @double(ptr addrspace(1) %out, i32 68, double %r71)
  %r72 = extractvalue { double, double } %r70, 1
  call void @double(ptr addrspace(1) %out, i32 70, double %r72)
  ret void
}

; All NaNs are put alike.
define internal void @float(ptr addrspace(1) %out, i32 %index, float %value) {
  %nan = fcmp uno float %value, 0.0
  %plain = select i1 %nan, float 0x7FF8000000000000, float %value
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store float %plain, ptr addrspace(1) %slot, align 4
  ret void
}

; All NaNs are put alike.
define internal void @double(ptr addrspace(1) %out, i32 %index, double %value) {
  %nan = fcmp uno double %value, 0.0
  %plain = select i1 %nan, double 0x7FF8000000000000, double %value
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store double %plain, ptr addrspace(1) %slot, align 4
  ret void
}

declare <2 x float> @__mulsc3(float, float, float, float)
declare <2 x float> @__divsc3(float, float, float, float)
declare { double, double } @__muldc3(double, double, double, double)
declare { double, double } @__divdc3(double, double, double, double)
