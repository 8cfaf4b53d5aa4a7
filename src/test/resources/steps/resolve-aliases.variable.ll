; An internal variable is exported under the name of its alias, by a LinkageAttributes decoration.
target triple = "spirv64"

@storage = internal addrspace(1) global i32 0
@counter = alias i32, ptr addrspace(1) @storage

define i32 @read() {
  %value = load i32, ptr addrspace(1) @counter
  ret i32 %value
}
