// A kernel of three files, with virtual calls, recursion, libc and libm. To build it:
//
//   clang++ -O2 -fno-exceptions -c -emit-llvm plot.cpp parser.cpp formula.cpp
//   spirula -mtriple=spirv64 --entry=plot --link plot.bc parser.bc formula.bc -o plot.spv
#include "formula.hpp"

Size get_global_id(unsigned dimension);

// Each work-item parses the formula, and evaluates it at its own index.
extern "C" void plot(float *values, const char *text) {
    Arena arena;
    const Size index = get_global_id(0);
    values[index] = parse(arena, text)->at(static_cast<float>(index));
}
