/** Reads a reflection out of a linked module's words, so that the two cannot disagree. It knows no LLVM. */
@NullMarked
package dev.spirula.reflect.scan;

import org.jspecify.annotations.NullMarked;
