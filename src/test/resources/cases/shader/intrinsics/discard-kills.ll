; Without demotion a discard is a kill, even in a loop.
; HAS: OpKill
target triple = "spirv-unknown-vulkan1.2-pixel"

@in = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
entry:
  %limit = load i32, ptr addrspace(7) @in
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  call void @llvm.spv.discard()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %limit
  br i1 %more, label %loop, label %done
done:
  store i32 %next, ptr addrspace(8) @out
  ret void
}
