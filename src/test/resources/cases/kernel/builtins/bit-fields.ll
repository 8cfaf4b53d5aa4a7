; Without the instructions, including empty fields and those of the whole width.
; LACKS: OpBitField|OpBitReverse
; IN: 0x12345F78 0 32
; OUT: 0x123AB778 0x5F 0xFFFFFFF7 0 0x12345F78 0x12345F78 0x1EFA2C48 0x1E
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x.at = getelementptr i32, ptr addrspace(1) %in, i64 0
  %x = load i32, ptr addrspace(1) %x.at
  %none.at = getelementptr i32, ptr addrspace(1) %in, i64 1
  %none = load i32, ptr addrspace(1) %none.at
  %all.at = getelementptr i32, ptr addrspace(1) %in, i64 2
  %all = load i32, ptr addrspace(1) %all.at
  %inserted = call i32 @_Z15bitfield_insertjjjj(i32 %x, i32 64183, i32 8, i32 12)
  %unsigned = call i32 @_Z25bitfield_extract_unsignedjjj(i32 %x, i32 8, i32 8)
  %signed = call i32 @_Z23bitfield_extract_signedjjj(i32 %x, i32 4, i32 8)
  %empty = call i32 @_Z23bitfield_extract_signedjjj(i32 %x, i32 %all, i32 %none)
  %whole = call i32 @_Z23bitfield_extract_signedjjj(i32 %x, i32 %none, i32 %all)
  %replaced = call i32 @_Z15bitfield_insertjjjj(i32 -1, i32 %x, i32 %none, i32 %all)
  %reversed = call i32 @_Z11bit_reversej(i32 %x)
  %bytes = bitcast i32 %x to <4 x i8>
  %each = call <4 x i8> @_Z11bit_reverseDv4_h(<4 x i8> %bytes)
  %first = extractelement <4 x i8> %each, i32 0
  %byte = zext i8 %first to i32
  %out.0 = insertvalue [8 x i32] poison, i32 %inserted, 0
  %out.1 = insertvalue [8 x i32] %out.0, i32 %unsigned, 1
  %out.2 = insertvalue [8 x i32] %out.1, i32 %signed, 2
  %out.3 = insertvalue [8 x i32] %out.2, i32 %empty, 3
  %out.4 = insertvalue [8 x i32] %out.3, i32 %whole, 4
  %out.5 = insertvalue [8 x i32] %out.4, i32 %replaced, 5
  %out.6 = insertvalue [8 x i32] %out.5, i32 %reversed, 6
  %out.7 = insertvalue [8 x i32] %out.6, i32 %byte, 7
  store [8 x i32] %out.7, ptr addrspace(1) %out
  ret void
}

declare i32 @_Z15bitfield_insertjjjj(i32, i32, i32, i32)
declare i32 @_Z25bitfield_extract_unsignedjjj(i32, i32, i32)
declare i32 @_Z23bitfield_extract_signedjjj(i32, i32, i32)
declare i32 @_Z11bit_reversej(i32)
declare <4 x i8> @_Z11bit_reverseDv4_h(<4 x i8>)
