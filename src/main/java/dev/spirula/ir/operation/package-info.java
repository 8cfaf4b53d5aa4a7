/**
 * What an instruction can do: an {@code Opcode}, with a {@code Detail} for whatever is not an operand. An {@code
 * Intrinsic} or a {@code SpirvOperation} is such a detail, and has a {@code Signature} that gives its types.
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.ir.operation;

import org.jspecify.annotations.NullMarked;
