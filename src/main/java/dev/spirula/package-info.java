/**
 * Compiles LLVM IR, as text or bitcode, to SPIR-V. {@link dev.spirula.Spirula} is the way in:
 *
 * {@snippet :
 * byte[] spirv = Spirula.of().compile(Path.of("kernel.bc")).binary();
 * }
 *
 * <p>{@link dev.spirula.Options} say how to compile. A {@link dev.spirula.Result} has the module in several forms, and
 * a {@link dev.spirula.CompileException} says why there is none. No method takes or returns null.
 *
 * @serial exclude
 */
@NullMarked
package dev.spirula;

import org.jspecify.annotations.NullMarked;
