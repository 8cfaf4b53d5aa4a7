/**
 * Reads the reflection from a linked module's words, not from the IR, so that it always matches the output. Start at
 * {@link dev.spirula.reflect.scan.ModuleScan}.
 *
 * <p>May use {@code reflect}, {@code spirv} and {@code spirv.grammar}.
 */
@NullMarked
package dev.spirula.reflect.scan;

import org.jspecify.annotations.NullMarked;
