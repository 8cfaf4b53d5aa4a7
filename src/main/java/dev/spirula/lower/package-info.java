/**
 * Turns legal IR into a SPIR-V module, nearly one instruction for one. Earlier steps have resolved builtins, and
 * rewritten whatever would need new blocks or other types.
 *
 * <p>Start at {@link dev.spirula.lower.Lowering}, and then {@code FunctionLowering}, which hands each instruction to
 * the class for its kind. All write through the package {@code emit}. What only one API has is in {@code kernel} and
 * {@code shader}. Vendors' hints are in {@code extension}, and debug information is in {@code debug}.
 *
 * <p>May use {@code ir.*}, {@code lower.debug}, {@code lower.emit}, {@code lower.extension}, {@code lower.kernel},
 * {@code lower.shader}, {@code spirv}, {@code spirv.grammar}, {@code spirv.module} and {@code target.*}.
 */
@NullMarked
package dev.spirula.lower;

import org.jspecify.annotations.NullMarked;
