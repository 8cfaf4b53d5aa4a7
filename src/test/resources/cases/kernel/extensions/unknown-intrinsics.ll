; FLAGS: --spv-allow-unknown-intrinsics=llvm.other.,llvm.vendor. --translator-compatibility-mode
; IMPORTS: spirv.llvm_vendor_lane_id
; HAS: LinkageAttributes "spirv.llvm_vendor_lane_id" Import
; LACKS: OpPtrEqual
target triple = "spirv64"

declare i32 @llvm.vendor.lane.id(i1)

define i32 @lane(ptr %a, ptr %b) {
  %same = icmp eq ptr %a, %b
  %r = call i32 @llvm.vendor.lane.id(i1 %same)
  ret i32 %r
}
