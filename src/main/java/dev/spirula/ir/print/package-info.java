/** Writes IR as text that both LLVM 22 and Spirula read. */
@NullMarked
package dev.spirula.ir.print;

import org.jspecify.annotations.NullMarked;
