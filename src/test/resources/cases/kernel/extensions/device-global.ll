; icpx marks a device global with a decoration of a draft, which no group of extensions permits.
; FLAGS: --spirv-ext=all
; REFUSES: SPV_INTEL_global_variable_decorations
target triple = "spirv64-unknown-unknown"

@counter = addrspace(1) global i32 0, !spirv.Decorations !{!{i32 6147, i32 2, !"counter"}}
