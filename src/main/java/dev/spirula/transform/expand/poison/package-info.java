/**
 * LLVM's poison is harmless until it is used, and {@code freeze} makes it an ordinary value. SPIR-V has no freeze, and
 * makes some sources of poison undefined behaviour. These steps close both gaps.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar} and {@code target.*}.
 */
@NullMarked
package dev.spirula.transform.expand.poison;

import org.jspecify.annotations.NullMarked;
