/**
 * What the mangled names of functions say about their types in the source, such as which integers are unsigned. Start
 * with {@link dev.spirula.ir.mangling.MangledName}.
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.ir.mangling;

import org.jspecify.annotations.NullMarked;
