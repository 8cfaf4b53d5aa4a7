/**
 * Writes IR as text that both LLVM 22 and Spirula read. Start with {@link dev.spirula.ir.print.Printer}, which has a
 * {@code Text} class spell each kind of thing.
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.ir.print;

import org.jspecify.annotations.NullMarked;
