/**
 * The steps of the type legaliser that depend on how values lie in memory. They come first, while values still have
 * their original types.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*} and {@code transform.legalize}.
 */
@NullMarked
package dev.spirula.transform.legalize.memory;

import org.jspecify.annotations.NullMarked;
