/**
 * Removes the forms of LLVM IR that SPIR-V lacks on every target: aliases, special globals, calls that disagree with
 * their callees, variadic functions, constant expressions and allocas of unknown size. {@code
 * ResolveAliases} is a typical transform.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*} and {@code transform.optimize}.
 */
@NullMarked
package dev.spirula.transform.normalize;

import org.jspecify.annotations.NullMarked;
