/**
 * Writes IR as text that both LLVM 22 and Spirula read. Start with {@link dev.spirula.ir.print.Printer}, which leaves
 * types, constants, metadata and bodies to one {@code Text} class each.
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.ir.print;

import org.jspecify.annotations.NullMarked;
