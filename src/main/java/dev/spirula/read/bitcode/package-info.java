/**
 * Reads the bitcode of LLVM 15 and later, in three layers.
 *
 * <ul>
 *   <li>The bitstream knows nothing of IR: a {@code BlockReader} yields the records and the inner blocks of one block.
 *   <li>Tables hold what records refer to by number: types, attributes, values and metadata. A function's tables extend
 *       the module's, which no longer change once bodies are read.
 *   <li>A {@code ModuleReader} fills the tables and finds the bodies; a {@code BodyReader} reads one of them.
 * </ul>
 *
 * <p>Every count and every number in the input is checked before it is used. An error without a position gets that of
 * the record that is being read.
 *
 * <p>May use {@code ir.*} and {@code read}.
 */
@NullMarked
package dev.spirula.read.bitcode;

import org.jspecify.annotations.NullMarked;
