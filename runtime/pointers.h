// A caller's pointers may be in any address spaces. These stand for the spaces of a function's first two pointer
// parameters, and the compiler puts the caller's in their place as it reads the bitcode.
//
// A file that includes this one is compiled for both widths of size_t. It must not turn a pointer into an integer,
// which costs a shader much, nor keep data in address space 0, which stands for the space of function pointers.
#pragma once

#define FIRST __attribute__((address_space(101)))
#define SECOND __attribute__((address_space(102)))

typedef __SIZE_TYPE__ size_t;
typedef unsigned char byte;

// Clang writes nullptr as a cast from the generic address space, which a caller may lack.
#define NULL_IN(space) __builtin_bit_cast(space void *, (size_t)0)
