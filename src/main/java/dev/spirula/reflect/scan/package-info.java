/**
 * Reads a reflection out of a linked module's words, so that the two cannot disagree. It knows no LLVM. Start at {@link
 * dev.spirula.reflect.scan.ModuleScan}.
 *
 * <p>May use {@code reflect}, {@code spirv} and {@code spirv.grammar}.
 */
@NullMarked
package dev.spirula.reflect.scan;

import org.jspecify.annotations.NullMarked;
