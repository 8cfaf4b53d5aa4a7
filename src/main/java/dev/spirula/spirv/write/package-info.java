/**
 * Writes the words of a linked module as a binary file or as assembly.
 *
 * <p>May use {@code spirv} and {@code spirv.grammar}.
 */
@NullMarked
package dev.spirula.spirv.write;

import org.jspecify.annotations.NullMarked;
