; @tail moves before @head, which holds its address. @other stays last.
target triple = "spirv64"

@head = addrspace(1) global ptr addrspace(1) @tail
@tail = addrspace(1) global i32 0
@other = addrspace(1) global i32 1
