/**
 * The expansions of intrinsics on floats. Each extends {@code FloatExpansion}.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*} and {@code transform.expand}.
 */
@NullMarked
package dev.spirula.transform.expand.floats;

import org.jspecify.annotations.NullMarked;
