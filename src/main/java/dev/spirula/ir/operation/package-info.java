/**
 * What an instruction can do: its {@code Opcode}, and the {@code Detail} that is not an operand.
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.ir.operation;

import org.jspecify.annotations.NullMarked;
