/**
 * Removes the forms of LLVM IR that SPIR-V lacks: aliases, special globals, mismatched calls, empty assembly, calls of
 * kernels, constant expressions and workgroup initializers. {@code ResolveAliases} is a typical transform.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*} and {@code transform.optimize}.
 */
@NullMarked
package dev.spirula.transform.normalize;

import org.jspecify.annotations.NullMarked;
