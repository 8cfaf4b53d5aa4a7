; Typed pointers, which are refused. Made into bitcode by: llvm-as-14 llvm14.ll
declare void @f(i32*)
