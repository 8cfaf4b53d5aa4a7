; FLAGS: --spirv-ext=+SPV_INTEL_fpga_memory_attributes
; HAS: MemoryALTERA "MLAB"
; LACKS: DEFAULT
target triple = "spirv64"

@text = private addrspace(1) constant [30 x i8] c"{5826:\22DEFAULT\22}{5826:\22MLAB\22}\00", section "llvm.metadata"

define spir_kernel void @test() {
  %buffer = alloca [4 x i32]
  call void @llvm.var.annotation.p0.p1(ptr %buffer, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  ret void
}
