; A structure that held such a pointer would be laid out differently by the driver.
; REFUSES: address space 3 32 bits
target triple = "spirv64"

target datalayout = "e-p3:32:32-i64:64"
