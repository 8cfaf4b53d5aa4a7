/**
 * Looks up the operands of instructions and enumerants, and the versions, capabilities and extensions that they need.
 * Start at {@code Grammar}. An {@code Environment} says what one module may use.
 *
 * <p>May use {@code spirv}.
 */
@NullMarked
package dev.spirula.spirv.grammar;

import org.jspecify.annotations.NullMarked;
