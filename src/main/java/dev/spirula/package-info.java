/**
 * Compiles LLVM IR, as text or bitcode, to SPIR-V. {@link dev.spirula.Spirula} is the way in:
 *
 * {@snippet :
 * byte[] spirv = Spirula.of().compile(Path.of("kernel.bc")).binary();
 * }
 */
@NullMarked
package dev.spirula;

import org.jspecify.annotations.NullMarked;
