/**
 * Turns legal IR into a SPIR-V module, nearly one instruction for one. Whatever would need new blocks or other types
 * has been rewritten before, in IR.
 *
 * <p>Start at {@link dev.spirula.lower.Lowering}, and then {@code FunctionLowering}, which hands each instruction to
 * the class for its kind. All write through the package {@code emit}. What only one API has is in {@code kernel} and
 * {@code shader}; {@code builtin}, {@code extension} and {@code debug} each add one subject.
 *
 * <p>May use {@code ir.*}, {@code lower.debug}, {@code lower.emit}, {@code lower.extension}, {@code lower.kernel},
 * {@code lower.shader}, {@code spirv}, {@code spirv.grammar}, {@code spirv.module} and {@code target.*}.
 */
@NullMarked
package dev.spirula.lower;

import org.jspecify.annotations.NullMarked;
