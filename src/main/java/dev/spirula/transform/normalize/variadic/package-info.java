/**
 * Gives variadic functions a fixed signature. clang expands {@code va_arg} in place, by the ABI of its triple, so the
 * arguments must lie where that ABI has them. {@code VariadicFunctions} is the transform, and each {@code VariadicAbi}
 * is one way to lay them out.
 *
 * <p>May use {@code ir.*} and {@code target}.
 */
@NullMarked
package dev.spirula.transform.normalize.variadic;

import org.jspecify.annotations.NullMarked;
