/**
 * Inlines calls, promotes allocas to SSA values, folds casts and removes dead code. {@code FoldGenericCasts} is a short
 * transform to read first.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*} and {@code transform}.
 */
@NullMarked
package dev.spirula.transform.optimize;

import org.jspecify.annotations.NullMarked;
