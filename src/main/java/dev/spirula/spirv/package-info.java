/**
 * SPIR-V itself, with no knowledge of LLVM. This package holds its numbers: most classes are generated from the Khronos
 * grammar, one for each kind of operand.
 *
 * <p>May use no other package.
 */
@NullMarked
package dev.spirula.spirv;

import org.jspecify.annotations.NullMarked;
