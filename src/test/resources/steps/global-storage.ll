; A variable of an illegal type gets a legal type with the same bytes. @legal stays.
target triple = "spirv64"

@odd = addrspace(1) global i24 70000
@mixed = addrspace(1) global { i1, i128 } { i1 true, i128 18446744073709551618 }
@legal = addrspace(1) global i32 1
