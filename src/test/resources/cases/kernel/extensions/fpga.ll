; FLAGS: --spirv-ext=all,+SPV_INTEL_unstructured_loop_controls
; HAS: MemoryALTERA "MLAB"
; HAS: BankBitsALTERA 4 5
; HAS: CacheSizeALTERA 64
; HAS: OpFPGARegALTERA
; HAS: OpLoopControlINTEL 65537 3
target triple = "spirv64"

@memory = private addrspace(1) constant [34 x i8] c"{memory:MLAB}{size:4}{5835:4,\225\22}\00", section "llvm.metadata"
@cache = private addrspace(1) constant [26 x i8] c"{params:2}{cache-size:64}\00", section "llvm.metadata"
@register = private addrspace(1) constant [25 x i8] c"__builtin_intel_fpga_reg\00", section "llvm.metadata"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %local = alloca i32
  call void @llvm.var.annotation(ptr %local, ptr addrspace(1) @memory, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %cached = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %in, ptr addrspace(1) @cache, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  br label %forever
forever:
  %x = load i32, ptr addrspace(1) %cached
  %held = call i32 @llvm.annotation(i32 %x, ptr addrspace(1) @register, ptr addrspace(1) null, i32 0)
  store volatile i32 %held, ptr %local
  br label %forever, !llvm.loop !0
}

!0 = distinct !{!0, !{!"llvm.loop.ii.count", i32 3}, !{!"llvm.loop.unroll.enable"}}
