; Questions about the machine that LangRef lets go unanswered, and markers for other tools.
; OUT: 0 0 1 1
; IN: 0
target triple = "spirv64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  call void @llvm.codeview.annotation(metadata !{})
  call void @llvm.reset.fpenv()
  %caller = call ptr @llvm.returnaddress(i32 0)
  %frame = call ptr @llvm.frameaddress.p0(i32 0)
  %a = ptrtoint ptr %caller to i32
  %b = ptrtoint ptr %frame to i32
  %wide = call i1 @llvm.experimental.widenable.condition()
  %c = zext i1 %wide to i32
  %scale = call i32 @llvm.vscale.i32()
  %out0 = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %a, ptr addrspace(1) %out0, align 4
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %b, ptr addrspace(1) %out1, align 4
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %c, ptr addrspace(1) %out2, align 4
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %scale, ptr addrspace(1) %out3, align 4
  ret void
}
