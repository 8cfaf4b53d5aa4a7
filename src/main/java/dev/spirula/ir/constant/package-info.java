/**
 * Constants, which are immutable. Equal constants need not be the same object.
 */
@NullMarked
package dev.spirula.ir.constant;

import org.jspecify.annotations.NullMarked;
