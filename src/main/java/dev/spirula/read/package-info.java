/**
 * Reads LLVM IR, as text or as bitcode, into one form. Start with {@link dev.spirula.read.IrSource}, which each
 * subpackage implements. The other classes here hold what both readers must decide alike: which globals are kept, how
 * calls are upgraded, and what is refused.
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.read;

import org.jspecify.annotations.NullMarked;
