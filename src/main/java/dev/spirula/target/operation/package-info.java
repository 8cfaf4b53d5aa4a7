/**
 * The IR operations that each stand for one SPIR-V instruction: their types and effects in {@code OperationRows}, and
 * the {@code SpirvBuilder} that makes them.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar} and {@code target.*}.
 */
@NullMarked
package dev.spirula.target.operation;

import org.jspecify.annotations.NullMarked;
