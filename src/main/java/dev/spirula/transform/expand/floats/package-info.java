/**
 * The expansions of intrinsics on floats. Each extends {@code FloatExpansion}.
 */
@NullMarked
package dev.spirula.transform.expand.floats;

import org.jspecify.annotations.NullMarked;
