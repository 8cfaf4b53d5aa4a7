/**
 * Splits constants and switches that are too long for one SPIR-V instruction.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar} and {@code target.*}.
 */
@NullMarked
package dev.spirula.transform.limits;

import org.jspecify.annotations.NullMarked;
