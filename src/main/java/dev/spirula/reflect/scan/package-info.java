/**
 * Reads the reflection from a module's words, not from the IR, so that it always matches the output, and so that the
 * module may be any compiler's. Start at {@link dev.spirula.reflect.scan.ModuleScan}.
 *
 * <p>This is no validator, but it trusts nothing that it reads: every operand and id is checked where it is fetched. A
 * fault is an {@code InputException} whose position is a byte offset.
 *
 * <p>May use {@code reflect}, {@code spirv} and {@code spirv.grammar}.
 */
@NullMarked
package dev.spirula.reflect.scan;

import org.jspecify.annotations.NullMarked;
