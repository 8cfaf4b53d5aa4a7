; FLAGS: -mtriple=spirv32v1.2
; VALIDATE: spv1.2
; HAS: OpMemoryModel Physical32 OpenCL
; LACKS: Physical64
target triple = "spirv64"
