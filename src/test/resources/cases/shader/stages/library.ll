; A library exports the functions of default visibility, and imports what it lacks.
; VALIDATE: spv1.6
; IMPORTS: elsewhere
; HAS: LinkageAttributes "api" Export
; LACKS: LinkageAttributes "helper"|OpEntryPoint
target triple = "spirv-unknown-vulkan1.3-library"

declare hidden i32 @elsewhere(i32)

define hidden i32 @helper(i32 %x) {
  %y = call i32 @elsewhere(i32 %x)
  ret i32 %y
}

define i32 @api(i32 %x) {
  %y = call i32 @helper(i32 %x)
  ret i32 %y
}
