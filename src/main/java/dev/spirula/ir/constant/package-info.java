/**
 * Constants, which are immutable. Equal constants need not be the same object.
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.ir.constant;

import org.jspecify.annotations.NullMarked;
